"""The close of a round, and the opening of the next."""

from collections.abc import Iterable
from datetime import date, datetime

from msgspec.structs import replace

from estandarte.campaign import (
    alliances,
    amendments,
    attendance,
    banners,
    calendar,
    playoff,
    postponements,
    renown,
    settlement,
    works,
)
from estandarte.campaign.challenges import spoils, steps
from estandarte.campaign.challenges.games import require_challenges
from estandarte.campaign.challenges.plans import Plan, PlanOpened, check_plan
from estandarte.campaign.citations import Rule
from estandarte.campaign.debts import collect_debts
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.heroes import aftermath
from estandarte.campaign.income import income
from estandarte.campaign.purchases import refund_unplayed
from estandarte.campaign.round_events import begin_events
from estandarte.campaign.state import Phase, State
from estandarte.campaign.teams import change_teams
from estandarte.refusal import Refusal


class RoundOpened(Event, frozen=True, tag="round_opened"):
    round: int
    initiative: tuple[str, ...]

    def record(self, draft: Draft) -> None:
        draft.update(round=self.round, phase=Phase.ORDERS, initiative=self.initiative)


class RoundClosed(Event, frozen=True, tag="round_closed"):
    round: int
    objective: dict[str, int]  # each general's objective Renown

    def record(self, draft: Draft) -> None:
        draft.update(battles={}, battles_made=0, aftermaths={}, challenges={}, extra_games={})
        for banner in [banner for banner in draft.state.banners.values() if banner.work]:
            draft.update_banner(banner.id, work=None)
        for general in [general for general in draft.state.generals.values() if general.raising or general.given]:
            draft.update_general(general.id, raising=None, given=0)


class Close(Command, frozen=True, tag="close"):
    """It holds a challenge league's secret plans, so a correction that submits it again tries the same ones."""

    at: datetime | None = None
    plans: dict[str, Plan] = {}  # by general
    salts: dict[str, str] = {}

    def as_seen_by(self, reader: str | None) -> "Close":
        plans = {general: plan for general, plan in self.plans.items() if general == reader}
        return replace(self, plans=plans, salts={general: self.salts[general] for general in plans.keys() & self.salts})

    def published(self, events: Iterable[Event]) -> "Close":
        """With only those parts of its plans that its events show to everyone."""
        return Close(self.at, spoils.successful_plans(events)) if self.plans else self

    def decide(self, draft: Draft) -> None:
        draft.state.require(Phase.BATTLES)
        if any(battle.disputed for battle in draft.state.battles.values()):
            raise Refusal("dispute_open", Rule.REPORTS)
        postponements.drop_if_last_round(draft)
        if draft.state.rules.has_challenges or self.plans:
            self._share_out_spoils(draft)
        else:
            settlement.settle_battles(draft)
            works.advance_works(draft)
            banners.relocate_the_landless(draft)
        refund_unplayed(draft)
        for line in income(draft.state):
            draft.emit(line)
        collect_debts(draft)
        banners.review_banners(draft)
        attendance.take_attendance(draft)
        alliances.renew_alliances(draft)
        aftermath.close_round(draft)

        postponed = postponements.unsettled(draft.state)
        objective = {general: score.objective for general, score in renown.scores(draft.state).items()}
        draft.emit(RoundClosed(draft.state.round, objective, rule=Rule.CLOSE))
        is_won = playoff.race_is_won(draft.state)  # by this round's rules, and not the next one's
        if not is_won:
            amendments.enact(draft, draft.state.round + 1)
        if not is_won and draft.state.round < draft.state.rules.rounds:
            change_teams(draft)
            open_round(draft, draft.state.round + 1, self.at)
            postponements.carry_over(draft, postponed)
        else:
            postponements.abandon(draft, postponed)
            playoff.end_season(draft)

    def _share_out_spoils(self, draft: Draft) -> None:
        require_challenges(draft.state)
        for general, plan in sorted(self.plans.items()):
            check_plan(draft.state, general, plan)
            draft.emit(PlanOpened(general, plan, self.salts.get(general, ""), rule=Rule.CLOSE))
        steps.end_games(draft, self.at)
        won = spoils.Spoils(draft.state)
        settlement.settle_battles(draft)
        won.award_stakes(draft)
        won.try_claims(draft, self.plans)
        spoils.begin_sites(draft, self.plans)
        spoils.advance_sites(draft)


def played_since_close(state: State) -> bool:
    """Whether it is too late to redo the last close: orders have been resolved, or a result is in."""
    resolved = state.phase is Phase.BATTLES and not state.rules.has_challenges
    return resolved or any(battle.report for battle in state.battles.values())


def open_round(
    draft: Draft, number: int, at: datetime | None, first_day: date | None = None, weekday: int | None = None
) -> None:
    draft.emit(RoundOpened(number, renown.initiative(draft.state, number), rule=Rule.INITIATIVE))
    begin_events(draft)
    if draft.state.rules.has_challenges:
        draft.emit(steps.ChallengesOpened(draft.state.rules.early_days > 0, rule=Rule.CHALLENGES))
    calendar.schedule_round(draft, at, first_day, weekday)
