"""What a round's battles ask of their generals and of the directors."""

from collections.abc import Iterator
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from estandarte.campaign import reports
from estandarte.campaign.battles import possible_lenders
from estandarte.campaign.heroes.forge import claims_against
from estandarte.campaign.heroes.presence import may_have_fought
from estandarte.campaign.state import Battle, Report, ReportStatus
from estandarte.web import clock
from estandarte.web.battles.dates import date_of, is_proposed
from estandarte.web.battles.postponing import due_of
from estandarte.web.league.permissions import may_judge
from estandarte.web.league.todo import Task
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import BattleDate


def may_flee(viewer: LeagueViewer, battle: Battle) -> bool:
    return reports.may_flee(viewer.state, battle.number, viewer.me, clock.now())


def _due(viewer: LeagueViewer, battle: Battle) -> datetime | None:
    """A postponed battle is due at its close, so no reminder of an earlier deadline names it."""
    return due_of(viewer.state, battle) if battle.postponed or battle.postponed_from else viewer.deadline


def battles(viewer: LeagueViewer) -> Iterator[Task]:
    state = viewer.state
    for battle in state.battles_in_order():
        url = viewer.league.url("battle", state.round, battle.number)
        if viewer.me in battle.generals:
            yield from _own_battle(viewer, battle, url)
        if battle.disputed and may_judge(viewer, battle.players):
            text = _("Rule on a disputed result: %(sides)s") % {"sides": viewer.voice.battle(battle)}
            yield Task(text, url, _("Rule"), _due(viewer, battle), detail=_dispute(viewer, battle))
        for side in battle.sides if viewer.me and battle.on_map else ():
            if any(banner.general == viewer.me for banner in possible_lenders(state, battle, side)):
                text = _("You can send reinforcements: %(sides)s") % {"sides": viewer.voice.battle(battle)}
                yield Task(text, url, _("Reinforce"), optional=True)


def _own_battle(viewer: LeagueViewer, battle: Battle, url: str) -> Iterator[Task]:
    report, schedule = battle.report, viewer.state.schedule
    opponent = {"opponent": viewer.voice.general(battle.opponent_of(viewer.me))}
    where = f"{viewer.voice.battle_title(battle)}. " if viewer.voice.battlefield(battle) else ""
    if schedule and may_flee(viewer, battle):
        text = where + _("%(opponent)s charges you: stand or flee") % opponent
        yield Task(text, url, _("Decide"), schedule.flight_due, optional=report is not None)
    elif report is None and (battle.postponed or battle.postponed_from):
        text = where + _("Play your postponed battle against %(opponent)s and report the result") % opponent
        yield Task(
            text,
            _report_page(viewer, battle),
            pgettext("a result", "Report"),
            _due(viewer, battle),
            optional=battle.waits,
        )
    elif report is None:
        text = where + _("Play against %(opponent)s and report the result") % opponent
        reopened = _("The director has struck the earlier report") if battle.struck_revision else ""
        yield Task(
            text, _report_page(viewer, battle), pgettext("a result", "Report"), _due(viewer, battle), detail=reopened
        )
    if report:
        yield _report_task(viewer, battle, report, url)


def _report_page(viewer: LeagueViewer, battle: Battle) -> str:
    return viewer.league.url("report_result", viewer.state.round, battle.number)


def _report_task(viewer: LeagueViewer, battle: Battle, report: Report, url: str) -> Task:
    opponent = {"opponent": viewer.voice.general(battle.opponent_of(viewer.me))}
    if report.awaits_answer and report.author != viewer.me:
        text = _("Confirm or dispute the report from %(opponent)s") % opponent
        return Task(text, _report_page(viewer, battle), _("Answer"), _due(viewer, battle))
    result = viewer.voice.result(battle, report.result)
    if report.status is ReportStatus.RULED:
        text = _("The director has ruled on your game against %(opponent)s") % opponent
        return Task(text, url, _("Open"), warning=True, detail=f"{result}. {report.note}")
    if report.final:
        return Task(_("Your game against %(opponent)s") % opponent, url, _("Open"), done=True, detail=result)
    if report.awaits_answer:
        return Task(_("Waiting for %(opponent)s to confirm") % opponent, url, _("Open"), done=True, detail=result)
    text, is_mine = _("Waiting for the director's ruling on your game against %(opponent)s"), report.author == viewer.me
    return Task(text % opponent, url, _("Open"), done=not is_mine, warning=is_mine, detail=_dispute(viewer, battle))


def _dispute(viewer: LeagueViewer, battle: Battle) -> str:
    report = battle.report
    assert report is not None
    assert report.author is not None  # a ruling cannot be disputed
    text = _("%(general)s disputes the report") % {"general": viewer.voice.general(battle.opponent_of(report.author))}
    return f"{text}: {report.note}" if report.note else text


def scenarios(viewer: LeagueViewer) -> Iterator[Task]:
    for battle in viewer.state.battles_in_order():
        if (proposal := battle.proposal) and viewer.me in battle.generals and not battle.report:
            url = viewer.league.url("battle", viewer.state.round, battle.number) + "#scenario"
            opponent = {"opponent": viewer.voice.general(battle.opponent_of(viewer.me))}
            name = proposal.scenario or _("Pitched battle")
            if proposal.general == viewer.me:
                text = _("Waiting for %(opponent)s to accept your scenario") % opponent
                yield Task(text, url, _("Open"), done=True, detail=name)
            else:
                text = _("%(opponent)s proposes a scenario") % opponent
                yield Task(text, url, _("Answer"), _due(viewer, battle), detail=name)


def unfilled_sides(viewer: LeagueViewer) -> Iterator[Task]:
    state = viewer.state
    for battle in state.battles_in_order():
        if not (viewer.me in battle.generals and battle.report and battle.result.played):
            continue
        if not battle.report.final and battle.report.author != viewer.me:
            continue  # confirming asks for the same things
        url = viewer.league.url("side", state.round, battle.number)
        opponent = {"opponent": viewer.voice.general(battle.opponent_of(viewer.me))}
        tally = state.aftermaths[battle.number].account(viewer.me).tally
        if claims_against(state, battle, viewer.me):
            yield Task(_("%(opponent)s claims one of your items") % opponent, url, _("Answer"), _due(viewer, battle))
        elif state.rules.has_heroes and may_have_fought(state, battle, viewer.me) and not (tally and tally.feat):
            text = _("Give the feat of your game against %(opponent)s") % opponent
            yield Task(text, url, _("Fill in"), _due(viewer, battle), optional=tally is not None)


def battle_dates(viewer: LeagueViewer) -> Iterator[Task]:
    for battle in viewer.state.battles_in_order():
        if viewer.me in battle.generals and not battle.report:
            yield from _date_task(viewer, battle, date_of(viewer.league, viewer.state.round, battle))


def _date_task(viewer: LeagueViewer, battle: Battle, date: BattleDate) -> Iterator[Task]:
    url = viewer.league.url("battle", date.round, date.battle) + "#date"
    opponent, proposed = battle.opponent_of(viewer.me), is_proposed(date)
    start = date.proposed_start if proposed else date.start
    words = {"opponent": viewer.voice.general(opponent), "when": start and viewer.voice.moment(start)}
    if proposed and date.proposed_by != viewer.me:
        yield Task(_("%(opponent)s proposes a date for your battle") % words, url, _("Answer"), start)
    elif proposed:
        yield Task(_("Waiting for %(opponent)s to accept your date") % words, url, _("Open"), done=True)
    elif start:
        yield Task(_("You play against %(opponent)s on %(when)s") % words, url, _("Open"), done=True)
    elif opponent and not may_flee(viewer, battle):
        yield Task(_("Agree a date with %(opponent)s") % words, url, _("Propose"), optional=True)
