"""How a battle's result gets on record: a flight, a report and its answer, or the director's ruling or reopening."""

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
        battle = draft.state.battles[self.battle]
        result = Result(Ending.FLED, battle.sides[0].general)
        report = Report(result, self.general, ReportStatus.CONFIRMED, _next_revision(battle))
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
    """Its author may change a report until it is final. A raid has nobody to answer, so it is final at once.

    A change never lifts a dispute: the close would then let the new report stand before the opponent had read it.
    """

    battle: int
    general: str
    result: Result

    def decide(self, draft: Draft) -> None:
        battle = battle_for(draft.state, self.battle, self.general)
        if self.result.ending is Ending.FLED:
            raise Refusal("flight_is_declared", Rule.FLIGHT)
        check_result(battle, self.result)
        if battle.postponed and not self.result.played:
            raise Refusal("postponed_not_missed", Rule.POSTPONEMENT)
        if earlier := battle.report:
            if earlier.author == self.general and earlier.result == self.result:
                return
            if earlier.author != self.general or earlier.final:
                raise Refusal("already_reported", Rule.REPORTS)
        status = ReportStatus.CONFIRMED if battle.kind is BattleKind.RAID else ReportStatus.UNANSWERED
        report = Report(self.result, self.general, status, _next_revision(battle))
        if earlier and battle.disputed:
            report = replace(report, status=earlier.status, note=earlier.note, amended=True)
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
        if status is report.status and not report.amended:
            return
        if report.final:
            raise Refusal("result_is_final", Rule.REPORTS)
        answered = replace(report, status=status, note=self.note, amended=False)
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


class BattleReopened(Event, frozen=True, tag="battle_reopened"):
    battle: int
    revision: int
    note: str = ""

    def record(self, draft: Draft) -> None:
        draft.update_battle(self.battle, report=None, struck_revision=self.revision)
        draft.state.aftermaths.pop(self.battle, None)


class ReopenBattle(Command, frozen=True, tag="reopen_battle"):
    """The director strikes a report, with both of its sides, so that the generals can report afresh."""

    battle: int
    note: str = ""

    def decide(self, draft: Draft) -> None:
        report, schedule = battle_for(draft.state, self.battle).report, draft.state.schedule
        if report is None:
            raise Refusal("nothing_to_reopen", Rule.REPORTS)
        if schedule and schedule.held:
            raise Refusal("no_time_to_report", Rule.REPORTS)
        aftermath.strike(draft, self.battle)
        draft.emit(BattleReopened(self.battle, report.revision, self.note, rule=Rule.REPORTS))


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
    return (battle.report.revision if battle.report else battle.struck_revision) + 1
