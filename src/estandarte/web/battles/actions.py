"""Everything that can be done about a battle."""

from estandarte.campaign.commanders import check_survivors
from estandarte.campaign.reports import AnswerReport, ReportResult
from estandarte.campaign.state import Battle, Result
from estandarte.web.league.lock import lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor


def report_result(actor: Actor, round_number: int, number: int, result: Result) -> Battle:
    return _submit(actor, round_number, ReportResult(number, actor.general, result))


def confirm_result(actor: Actor, round_number: int, number: int, revision: int) -> Battle:
    """`revision` is that of the report that was read."""
    return _submit(actor, round_number, AnswerReport(number, actor.general, revision, agrees=True))


def dispute_result(actor: Actor, round_number: int, number: int, revision: int, note: str = "") -> Battle:
    return _submit(actor, round_number, AnswerReport(number, actor.general, revision, agrees=False, note=note))


def _submit(actor: Actor, round_number: int, command: ReportResult | AnswerReport) -> Battle:
    """Returns the battle as it then stands."""
    with lock_league(actor, Access.PLAYER, round_number=round_number) as locked:
        locked.battle(command.battle)
        locked.submit(command)
        check_survivors(locked.state, command)
        return locked.state.battles[command.battle]
