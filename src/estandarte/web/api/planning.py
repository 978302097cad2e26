"""Before the game: standing or fleeing, reinforcements, the scenario and the date."""

from datetime import datetime
from typing import Annotated

from django.http import HttpRequest
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import BaseModel, Field, field_validator

from estandarte.campaign.battles import possible_lenders
from estandarte.web.api import schemas
from estandarte.web.api.access import Number, Slug, Token, responses, viewer_for
from estandarte.web.api.fields import AS_LINE, Key, Version
from estandarte.web.api.playing import BATTLE, actor_for_battle, require_own_banner
from estandarte.web.api.reading import battle_schema
from estandarte.web.battles import actions, dates, versions
from estandarte.web.battles.tasks import may_flee
from estandarte.web.league.history import RoundHistory
from estandarte.web.models import BattleDate
from estandarte.web.rejections import ActionRejected

router = Router(auth=Token(), tags=["Before a battle"])


class Loan(schemas.Input):
    banner: Key
    side: schemas.GeneralId = Field(description="The general whom it helps.")


class NewScenario(schemas.Input):
    scenario: Annotated[str, Field(max_length=80, description="Empty for a pitched battle."), AS_LINE]
    version: Version = None


class NewDate(schemas.Input):
    start: datetime = Field(description="With its offset from UTC.")
    place: Annotated[str, Field(max_length=120), AS_LINE] = ""
    version: Version = None

    @field_validator("start", mode="before")
    @classmethod
    def _written_out(cls, value: object) -> datetime:
        start = datetime.fromisoformat(value.upper() if isinstance(value, str) else "")
        if start.tzinfo is None:
            raise ValueError("it needs an offset from UTC, such as +01:00")
        return start


class DateAnswer(schemas.Input):
    accepts: bool = Field(description="False drops the proposal or, if there is none, the agreed date.")
    version: Version = None


class ProposedScenario(BaseModel):
    general: str
    scenario: str


class Meeting(BaseModel):
    start: datetime
    place: str


class MeetingPlans(BaseModel):
    agreed: Meeting | None
    proposed: Meeting | None
    proposed_by: str | None
    version: str


class Planning(BaseModel):
    battle: schemas.Battle
    may_flee: bool
    loans: list[Loan] = Field(description="The reinforcements that you could send.")
    proposed_scenario: ProposedScenario | None
    scenario_version: str
    date: MeetingPlans | None = Field(description="Null unless the battle is yours.")


@router.get(f"{BATTLE}/planning", response=responses(Planning, 403))
def planning(request: HttpRequest, slug: Slug, round: Number, battle: Number) -> Planning:
    """What you can still decide about a battle of this round."""
    actor_for_battle(request, slug, round, battle)
    viewer = viewer_for(request, slug)
    if (this_round := RoundHistory(viewer, round)).close:
        raise ActionRejected(_("Round %(round)s is over.") % {"round": round}, code="too_late")
    fought = this_round.battle(battle)
    proposal = fought.proposal
    return Planning(
        battle=battle_schema(fought, round),
        may_flee=may_flee(viewer, fought),
        loans=[
            Loan(banner=lender.id, side=side.general)
            for side in fought.sides
            for lender in possible_lenders(viewer.state, fought, side)
            if lender.general == viewer.me
        ],
        proposed_scenario=ProposedScenario(general=proposal.general, scenario=proposal.scenario) if proposal else None,
        scenario_version=versions.of_scenario(fought),
        date=_meeting(dates.date_of(viewer.league, round, fought)) if viewer.me in fought.generals else None,
    )


def _meeting(date: BattleDate) -> MeetingPlans:
    proposed = date.proposed_start if dates.is_proposed(date) else None
    return MeetingPlans(
        agreed=Meeting(start=date.start, place=date.place) if date.start else None,
        proposed=Meeting(start=proposed, place=date.proposed_place) if proposed else None,
        proposed_by=date.proposed_by if proposed else None,
        version=versions.of_date(date),
    )


@router.post(f"{BATTLE}/stand", response=responses(Planning, 403))
def stand(request: HttpRequest, slug: Slug, round: Number, battle: Number) -> Planning:
    """Give up your right to flee."""
    actions.stand(actor_for_battle(request, slug, round, battle), round, battle)
    return planning(request, slug, round, battle)


@router.post(f"{BATTLE}/flee", response=responses(Planning, 403))
def flee(request: HttpRequest, slug: Slug, round: Number, battle: Number) -> Planning:
    """Flee from a charge, which settles the battle."""
    actions.flee(actor_for_battle(request, slug, round, battle), round, battle)
    return planning(request, slug, round, battle)


@router.post(f"{BATTLE}/reinforcements", response=responses(Planning, 400, 403))
def reinforce(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: Loan) -> Planning:
    """Lend one of your banners' points to an ally's side."""
    actor = actor_for_battle(request, slug, round, battle)
    require_own_banner(viewer_for(request, slug), given.banner)
    actions.reinforce(actor, round, battle, given.banner, given.side)
    return planning(request, slug, round, battle)


@router.put(f"{BATTLE}/scenario", response=responses(Planning, 400, 403))
def choose_scenario(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: NewScenario) -> Planning:
    """Propose a scenario, or accept your opponent's by naming it too."""
    actions.choose_scenario(
        actor_for_battle(request, slug, round, battle), round, battle, given.scenario, given.version
    )
    return planning(request, slug, round, battle)


@router.put(f"{BATTLE}/date", response=responses(Planning, 400, 403))
def propose_date(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: NewDate) -> Planning:
    """Propose when and where to play."""
    actor = actor_for_battle(request, slug, round, battle)
    actions.propose_date(actor, round, battle, given.start, given.place, given.version)
    return planning(request, slug, round, battle)


@router.post(f"{BATTLE}/date/answer", response=responses(Planning, 400, 403))
def answer_date(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: DateAnswer) -> Planning:
    """Accept your opponent's proposal, or call a date off."""
    answer = actions.accept_date if given.accepts else actions.call_off_date
    answer(actor_for_battle(request, slug, round, battle), round, battle, given.version)
    return planning(request, slug, round, battle)
