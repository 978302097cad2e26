"""A general's armies, heroes, quest and items."""

from typing import Annotated, Literal

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from estandarte.campaign.heroes import forge
from estandarte.campaign.heroes.armies import LONGEST_LIST, LONGEST_NAME
from estandarte.campaign.heroes.records import Part
from estandarte.campaign.ruleset import Feature
from estandarte.formats.armies import LONGEST_TEXT
from estandarte.narration.campaign.heroes.terms import localised
from estandarte.web.api import schemas
from estandarte.web.api.access import OPEN, BannerId, GeneralId, Slug, Token, not_found, responses, viewer_for
from estandarte.web.api.battle_lists import ListedFighter, ListLine, fighter_schema
from estandarte.web.api.fields import AS_LINE, AS_PARAGRAPHS, WHOLE, Key, Version
from estandarte.web.heroes import actions
from estandarte.web.heroes.cards import ArmyCard, CompanyCard, FighterCard
from estandarte.web.heroes.forms import ListNotesForm
from estandarte.web.league.permissions import Access
from estandarte.web.rejections import ActionRejected

router = Router(auth=Token(), tags=["Heroes"])
COMPANY = "/leagues/{slug}/company"
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), AS_LINE]


class NewArmyList(schemas.Input):
    entries: list[ListLine] = Field(max_length=LONGEST_LIST)
    link: Annotated[str, Field(max_length=300, description="To the list on New Recruit."), AS_LINE] = ""
    text: Annotated[str, Field(max_length=LONGEST_TEXT), AS_PARAGRAPHS] = ""
    version: Version = None


class RewardChoice(schemas.Input):
    fighter: Key
    choice: Literal["activate", "permanent", "buy"]
    achievement: Key
    version: Version = None


class QuestChoice(schemas.Input):
    quest: Key


class ItemPart(schemas.Input):
    name: Name
    value: Annotated[int, Field(ge=0, le=10_000), WHOLE]


class NewItem(schemas.Input):
    name: Name
    grade: Key
    category: Key
    parts: list[ItemPart] = Field(min_length=2, max_length=2)
    bearer: Key
    version: Version = None


class Veteran(ListedFighter):
    games: int
    feats: int
    achievements: list[str]
    rewards: list[str] = Field(description="Those that it could have active in its next battle.")
    active_reward: str | None
    permanent_reward: str | None
    may_make_permanent: bool
    may_buy: list[str]
    wounds: list[str]
    version: str


class Army(BaseModel):
    banner: str
    limit: float
    points: float
    entries: list[Veteran]
    link: str
    text: str
    version: str


class ForgedItem(BaseModel):
    id: str
    name: str
    grade: str
    value: int
    bearer: str


class Company(BaseModel):
    general: str
    armies: list[Army]
    reserve: list[Veteran]
    items: list[ForgedItem]
    forge_prices: dict[str, int] = Field(description="By grade.")
    forge_version: str
    quest: str | None
    quest_points: int
    next_quest: str | None = Field(description="Taken up at the close.")


class HeroTables(BaseModel):
    quests: list[schemas.Kind]
    achievements: list[schemas.Kind]
    wounds: list[schemas.Kind]
    grades: list[schemas.Kind]
    item_categories: list[schemas.Kind]


def _veteran(card: FighterCard) -> Veteran:
    fighter = card.fighter
    return Veteran(
        **dict(fighter_schema(card)),
        games=len(fighter.games),
        feats=fighter.feats,
        achievements=[mark.id for mark in fighter.achievements],
        rewards=fighter.rewards,
        active_reward=fighter.active_reward,
        permanent_reward=fighter.permanent,
        may_make_permanent=card.may_make_permanent,
        may_buy=[reward.id for reward in card.on_sale],
        wounds=[wound.id for wound in card.wounds],
        version=card.version,
    )


def _army(army: ArmyCard) -> Army:
    return Army(
        banner=army.banner.id,
        limit=army.limit,
        points=army.points,
        entries=list(map(_veteran, army.cards)),
        link=army.notes.link if army.notes else "",
        text=army.notes.text if army.notes else "",
        version=army.version,
    )


@router.get("/leagues/{slug}/hero-tables", response=responses(HeroTables), **OPEN)
def hero_tables(request: HttpRequest, slug: Slug) -> HeroTables:
    """The ids and names that tallies, rewards, quests and the Forge take in this league."""
    rules = viewer_for(request, slug, started=False).state.rules
    tables = {name: getattr(rules, name) for name in HeroTables.model_fields}
    return HeroTables(
        **{name: [schemas.Kind(id=row.id, name=localised(row.name)) for row in rows] for name, rows in tables.items()}
    )


@router.get("/leagues/{slug}/generals/{general}/company", response=responses(Company), **OPEN)
def company(request: HttpRequest, slug: Slug, general: GeneralId) -> Company:
    """It is a 404 in a league with neither lists nor quests."""
    card = CompanyCard(viewer_for(request, slug), general)
    state, record = card.state, card.record
    if not state.rules.has_tallies:
        raise not_found()
    grades = state.rules.grades if state.rules.has(Feature.FORGE) else ()
    return Company(
        general=general,
        armies=list(map(_army, card.armies)) if state.rules.has_lists else [],
        reserve=list(map(_veteran, card.reserve)),
        items=[
            ForgedItem(id=item.id, name=item.name, grade=item.grade, value=item.value, bearer=fighter.id)
            for fighter in record.in_order()
            for item in state.items_of(general, fighter.id)
        ],
        forge_prices={grade.id: forge.price(state, general, grade) for grade in grades},
        forge_version=card.forge_version,
        quest=record.quest or None,
        quest_points=record.quest_points,
        next_quest=record.next_quest,
    )


@router.put(f"{COMPANY}/armies/{{banner}}", response=responses(Company, 400, 403))
def write_army_list(request: HttpRequest, slug: Slug, banner: BannerId, given: NewArmyList) -> Company:
    """Replace the list of one of your armies. Whoever is left out keeps their history, in reserve."""
    viewer = viewer_for(request, slug, Access.PLAYER)
    if (army := next((it for it in CompanyCard(viewer, viewer.me).armies if it.banner.id == banner), None)) is None:
        raise not_found()
    if not (notes := ListNotesForm({"link": given.link})).is_valid():
        raise ActionRejected(f"link: {notes.errors['link'][0]}", code="bad_link")
    entries, link = [line.entry() for line in given.entries], notes.cleaned_data["link"]
    actions.save_list(viewer.actor(), army.banner.number, entries, link, given.text, given.version)
    return company(request, slug, viewer.me)


@router.post(f"{COMPANY}/rewards", response=responses(Company, 400, 403))
def choose_reward(request: HttpRequest, slug: Slug, given: RewardChoice) -> Company:
    """Activate a reward, make one permanent, or buy an achievement with feats."""
    actor = viewer_for(request, slug, Access.PLAYER).actor()
    actions.choose_reward(actor, given.fighter, given.choice, given.achievement, given.version)
    return company(request, slug, actor.general)


@router.put(f"{COMPANY}/quest", response=responses(Company, 400, 403))
def choose_quest(request: HttpRequest, slug: Slug, given: QuestChoice) -> Company:
    """Take up a quest, at once or at the close."""
    actor = viewer_for(request, slug, Access.PLAYER).actor()
    actions.choose_quest(actor, given.quest)
    return company(request, slug, actor.general)


@router.post(f"{COMPANY}/items", response=responses(Company, 400, 403))
def forge_item(request: HttpRequest, slug: Slug, given: NewItem) -> Company:
    """Forge two items into one. With the company's `forge_version`, a request sent twice is paid for once."""
    actor = viewer_for(request, slug, Access.PLAYER).actor()
    one, other = (Part(part.name, given.category, part.value) for part in given.parts)
    actions.forge_item(actor, given.name, given.grade, (one, other), given.bearer, given.version)
    return company(request, slug, actor.general)
