"""How a battle's result gets on record: a flight, a report and its answer, or the director's ruling."""

from datetime import datetime

from msgspec.structs import replace

from estandarte.campaign.battles import battle_for, require_choice_of_flight
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.heroes import aftermath
from estandarte.campaign.heroes.records import Aftermath
from estandarte.campaign.state import Battle, BattleKind, Ending, Report, ReportStatus, Result, State
from estandarte.refusal import Refusal


class Reported(Event, frozen=True, tag="reported"):
    """A battle's report is made, answered or replaced."""

    battle: int
    general: str | None  # who did it; None is the director
    report: Report

    def record(self, draft: Draft) -> None:
        draft.update_battle(self.battle, report=self.report)
        if self.report.result.played and self.battle not in draft.state.aftermaths:
            draft.update(games_reported=draft.state.games_reported + 1)
            draft.state.aftermaths[self.battle] = Aftermath(draft.state.games_reported)


class Flee(Command, frozen=True, tag="flee"):
    battle: int
    general: str
    at: datetime | None = None

    def decide(self, draft: Draft) -> None:
        _check_flight(draft.state, self.battle, self.general, self.at)
        attacker = draft.state.battles[self.battle].sides[0].general
        report = Report(Result(Ending.FLED, attacker), self.general, ReportStatus.CONFIRMED)
        draft.emit(Reported(self.battle, self.general, report, rule=Rule.FLIGHT))


def may_flee(state: State, battle: int, general: str, at: datetime | None = None) -> bool:
    """Whether `Flee` would be accepted."""
    try:
        _check_flight(state, battle, general, at)
    except Refusal:
        return False
    return True


def _check_flight(state: State, battle: int, general: str, at: datetime | None) -> None:
    require_choice_of_flight(battle_for(state, battle, general), general)
    due = state.schedule.flight_due if state.schedule else None
    if at and due and at >= due:
        raise Refusal("too_late_to_flee", Rule.FLIGHT, hours=state.rules.flight_hours)


class ReportResult(Command, frozen=True, tag="report_result"):
    """Its author may change a report until it is answered. A raid has nobody to answer, so it is final at once."""

    battle: int
    general: str
    result: Result

    def decide(self, draft: Draft) -> None:
        battle = battle_for(draft.state, self.battle, self.general)
        if self.result.ending is Ending.FLED:
            raise Refusal("flight_is_declared", Rule.FLIGHT)
        check_result(battle, self.result)
        if earlier := battle.report:
            if earlier.author == self.general and earlier.result == self.result:
                return
            if earlier.author != self.general or earlier.status is not ReportStatus.UNANSWERED:
                raise Refusal("already_reported", Rule.REPORTS)
        status = ReportStatus.CONFIRMED if battle.kind is BattleKind.RAID else ReportStatus.UNANSWERED
        report = Report(self.result, self.general, status, _next_revision(battle))
        draft.emit(Reported(self.battle, self.general, report, rule=Rule.REPORTS))
        aftermath.apply(draft, self.battle)


class AnswerReport(Command, frozen=True, tag="answer_report"):
    """Confirm or dispute the opponent's report. Confirming withdraws one's own dispute."""

    battle: int
    general: str
    revision: int
    agrees: bool
    note: str = ""

    def decide(self, draft: Draft) -> None:
        report = battle_for(draft.state, self.battle, self.general).report
        if report is None or report.author == self.general:
            raise Refusal("nothing_to_answer", Rule.REPORTS)
        if report.revision != self.revision:
            raise Refusal("report_changed", Rule.REPORTS)
        status = ReportStatus.CONFIRMED if self.agrees else ReportStatus.DISPUTED
        if status is report.status:
            return
        if report.final:
            raise Refusal("result_is_final", Rule.REPORTS)
        answered = replace(report, status=status, note=self.note)
        draft.emit(Reported(self.battle, self.general, answered, rule=Rule.REPORTS))
        aftermath.apply(draft, self.battle)


class RuleOnBattle(Command, frozen=True, tag="rule_on_battle"):
    battle: int
    result: Result
    note: str = ""

    def decide(self, draft: Draft) -> None:
        battle = battle_for(draft.state, self.battle)
        check_result(battle, self.result)
        ruling = Report(self.result, None, ReportStatus.RULED, _next_revision(battle), self.note)
        if battle.report != replace(ruling, revision=ruling.revision - 1):
            draft.emit(Reported(self.battle, None, ruling, rule=Rule.REPORTS))
            aftermath.apply(draft, self.battle)


def possible_results(battle: Battle) -> list[Result]:
    winners: list[str | None] = [*battle.generals, None][:2]
    return [
        *(Result(Ending.WON, winner) for winner in winners),
        Result(Ending.DRAWN),
        *(Result(Ending.FORFEITED, winner) for winner in winners),
        *([Result(Ending.FLED, winners[0])] if battle.allows_flight else []),
        Result(Ending.UNPLAYED),
    ]


def check_result(battle: Battle, result: Result) -> None:
    if Result(result.ending, result.winner) not in possible_results(battle):
        if result.ending is Ending.FLED:
            raise Refusal("cannot_flee", Rule.FLIGHT)
        raise Refusal("impossible_result", Rule.REPORTS)
    if not set(result.survivors) <= set(battle.generals if result.played else ()):
        raise Refusal("commander_did_not_fight", Rule.INCOME)


def _next_revision(battle: Battle) -> int:
    return battle.report.revision + 1 if battle.report else 1
