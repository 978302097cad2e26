"""What a round's battles ask of their generals and of the directors."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from estandarte.campaign import reports
from estandarte.campaign.battles import possible_lenders
from estandarte.campaign.state import Battle, ReportStatus
from estandarte.web import clock
from estandarte.web.league.permissions import may_judge
from estandarte.web.league.todo import Task
from estandarte.web.league.viewer import LeagueViewer


def may_flee(viewer: LeagueViewer, battle: Battle) -> bool:
    return reports.may_flee(viewer.state, battle.number, viewer.me, clock.now())


def battles(viewer: LeagueViewer) -> Iterator[Task]:
    state = viewer.state
    for battle in state.battles_in_order():
        url = viewer.league.url("battle", state.round, battle.number)
        if viewer.me in battle.generals:
            yield _own_battle(viewer, battle, url)
        if battle.disputed and may_judge(viewer, battle.generals):
            text = _("Rule on a disputed result: %(sides)s") % {"sides": viewer.voice.battle(battle)}
            yield Task(text, url, _("Rule"), viewer.deadline)
        for side in battle.sides if viewer.me and battle.on_map else ():
            if any(banner.general == viewer.me for banner in possible_lenders(state, battle, side)):
                text = _("You can send reinforcements: %(sides)s") % {"sides": viewer.voice.battle(battle)}
                yield Task(text, url, _("Reinforce"), optional=True)


def _own_battle(viewer: LeagueViewer, battle: Battle, url: str) -> Task:
    report, schedule = battle.report, viewer.state.schedule
    opponent = {"opponent": viewer.voice.general(battle.opponent_of(viewer.me))}
    if schedule and may_flee(viewer, battle):
        return Task(_("%(opponent)s charges you: stand or flee") % opponent, url, _("Decide"), schedule.flight_due)
    if report is None:
        return Task(_("Play against %(opponent)s and report the result") % opponent, url, _("Open"), viewer.deadline)
    if report.status is ReportStatus.UNANSWERED and report.author != viewer.me:
        return Task(_("Confirm or dispute the report from %(opponent)s") % opponent, url, _("Answer"), viewer.deadline)
    if report.final:
        return Task(viewer.voice.result(battle, report.result), url, _("Open"), done=True)
    waiting = _("Waiting for the director's ruling") if battle.disputed else _("Waiting for %(opponent)s to confirm")
    return Task(waiting % opponent, url, _("Open"), done=True)
