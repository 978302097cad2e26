"""The close of a round, and the opening of the next."""

from datetime import datetime

from estandarte.campaign import alliances, amendments, attendance, banners, calendar, playoff, renown, settlement, works
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.heroes import aftermath
from estandarte.campaign.income import income
from estandarte.campaign.state import Phase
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
        draft.update(battles={}, battles_made=0, aftermaths={})
        for banner in [banner for banner in draft.state.banners.values() if banner.work]:
            draft.update_banner(banner.id, work=None)
        for general in [general for general in draft.state.generals.values() if general.raising]:
            draft.update_general(general.id, raising=None)


class Close(Command, frozen=True, tag="close"):
    at: datetime | None = None

    def decide(self, draft: Draft) -> None:
        draft.state.require(Phase.BATTLES)
        if any(battle.disputed for battle in draft.state.battles.values()):
            raise Refusal("dispute_open", Rule.REPORTS)
        settlement.settle_battles(draft)
        works.advance_works(draft)
        banners.relocate_the_landless(draft)
        for line in income(draft.state):
            draft.emit(line)
        banners.review_banners(draft)
        attendance.take_attendance(draft)
        alliances.renew_alliances(draft)
        aftermath.close_round(draft)

        objective = {general: score.objective for general, score in renown.scores(draft.state).items()}
        draft.emit(RoundClosed(draft.state.round, objective, rule=Rule.CLOSE))
        amendments.enact(draft, draft.state.round + 1)
        if draft.state.round < draft.state.rules.rounds:
            change_teams(draft)
            open_round(draft, draft.state.round + 1, self.at)
        else:
            playoff.end_season(draft)


def open_round(draft: Draft, number: int, at: datetime | None) -> None:
    draft.emit(RoundOpened(number, renown.initiative(draft.state, number), rule=Rule.INITIATIVE))
    calendar.schedule_round(draft, at)
