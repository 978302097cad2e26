"""The lists that generals write for one battle."""

from django.http import HttpRequest
from msgspec.structs import asdict
from ninja import Router
from pydantic import BaseModel, Field, field_validator

from estandarte.campaign.heroes.armies import LONGEST_LIST, LONGEST_NAME, as_recruit
from estandarte.campaign.heroes.battle_lists import contributors
from estandarte.campaign.heroes.records import Recruit
from estandarte.campaign.ruleset import Feature, Role
from estandarte.formats.armies.lines import LONGEST_EQUIPMENT
from estandarte.web.api import schemas
from estandarte.web.api.access import Number, Slug, Token, no_token, not_found, responses, viewer_for
from estandarte.web.api.playing import BATTLE, actor_for_battle
from estandarte.web.heroes.actions import ListEntry, new_id, save_battle_list
from estandarte.web.heroes.battle_lists import BattleListCard, battle_list_card
from estandarte.web.heroes.cards import CompanyCard, FighterCard, FormerCompanyCard
from estandarte.web.league.history import RoundHistory
from estandarte.web.models import FighterNotes

router = Router(auth=Token(), tags=["Playing"])
ONE_LINE = r"^[^\x00-\x1f\x7f]*$"


class ListLine(schemas.Input):
    id: str = Field("", max_length=80, pattern=ONE_LINE, description="Of a known hero or unit. Empty for a new one.")
    name: str = Field(max_length=LONGEST_NAME, pattern=ONE_LINE)
    role: Role = Field(Role.UNIT, strict=False)
    points: float = Field(0, ge=0, le=100_000)
    fast: bool = False
    machine: bool = False
    kind: str = Field("", max_length=120, pattern=ONE_LINE, description="Its troop type.")
    models: int = Field(1, ge=1, le=100_000)
    equipment: str = Field("", max_length=LONGEST_EQUIPMENT, pattern=r"^[^\x00-\x08\x0b-\x1f\x7f]*$")

    _whole = field_validator("models", mode="before")(schemas.whole_number)

    def entry(self) -> ListEntry:
        recruit = Recruit(self.id or new_id(), self.name, self.role, round(self.points, 2), self.fast, self.machine)
        return ListEntry(recruit, self.kind, self.models, self.equipment)


class NewBattleList(schemas.Input):
    entries: list[ListLine] = Field(max_length=LONGEST_LIST, description="None withdraws the list.")
    version: str | None = Field(None, max_length=64, description="Of the list that this replaces, to have it checked.")


class ListedFighter(BaseModel):
    id: str
    name: str
    role: Role
    points: float
    fast: bool
    machine: bool
    kind: str
    models: int
    equipment: str


class BattleList(BaseModel):
    general: str
    side: str = Field(description="The general whom it fights for, who is another if the points are lent.")
    limit: float
    points: float
    written: bool = Field(description="If false, the entries are those of the banner's own list.")
    entries: list[ListedFighter]
    available: list[ListedFighter] = Field(description="The other heroes and units that could be in it.")
    version: str


def fighter_schema(card: FighterCard) -> ListedFighter:
    notes = card.notes or FighterNotes()
    return ListedFighter(
        **asdict(as_recruit(card.fighter)), kind=notes.kind, models=notes.count, equipment=notes.equipment
    )


def _list(card: BattleListCard) -> BattleList:
    return BattleList(
        general=card.contingent.general,
        side=card.contingent.side.general,
        limit=card.limit,
        points=card.points,
        written=card.is_written,
        entries=list(map(fighter_schema, card.cards)),
        available=list(map(fighter_schema, card.spare)),
        version=card.version,
    )


@router.get(
    f"{BATTLE}/lists", response=responses(list[BattleList]), auth=[Token(), no_token], openapi_extra={"security": [{}]}
)
def battle_lists(request: HttpRequest, slug: Slug, round: Number, battle: Number) -> list[BattleList]:
    """What each side, and each ally who lends it points, brings. For a past round, as they stood at its close."""
    round_ = RoundHistory(viewer := viewer_for(request, slug), round)
    fought, close = round_.battle(battle), round_.close
    if not viewer.state.rules.has(Feature.LISTS):
        raise not_found()
    companies = (
        FormerCompanyCard(viewer, one, close) if close else CompanyCard(viewer, one) for one in contributors(fought)
    )
    return [_list(battle_list_card(company, round, fought)) for company in companies]


@router.put(f"{BATTLE}/list", response=responses(BattleList, 400, 403))
def write_battle_list(
    request: HttpRequest, slug: Slug, round: Number, battle: Number, given: NewBattleList
) -> BattleList:
    """Replace your list for this battle, and drop its link and text. Your banners' lists stay as they are."""
    actor, entries = actor_for_battle(request, slug, round, battle), [line.entry() for line in given.entries]
    return _list(save_battle_list(actor, round, battle, entries, version=given.version))
