"""Which of a league's doings are pushed to whom, and their words. Each is checked again as it is sent."""

from collections.abc import Callable, Iterable

from django.urls import reverse
from django.utils.translation import gettext as _

from estandarte.campaign.challenges.games import ChallengeIssued
from estandarte.campaign.close import Close
from estandarte.campaign.reports import Reported
from estandarte.campaign.resolution import Resolve
from estandarte.web import outbox
from estandarte.web.league import stalls
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Notice, User
from estandarte.web.notices import reminders
from estandarte.web.outbox import Kind
from estandarte.web.push.topics import Push, Wording, devices_of

Words = tuple[str, str] | None  # the text, and the page that it opens


def push_commands(locked: LockedLeague) -> None:
    for _sequence, command, events, before in locked.recorded:
        if isinstance(command, Close if before.rules.has_challenges else Resolve):
            _queue(locked, locked.seat_of, Kind.RESOLUTION, before.round)
        for event in events:
            if isinstance(event, ChallengeIssued) and event.challenge.opponent:
                kind = Kind.RESULT if event.challenge.report else Kind.CHALLENGE
                _queue(locked, [event.challenge.opponent], kind, before.round, event.challenge.number)
            elif isinstance(event, Reported) and event.report.awaits_answer and event.battle in locked.state.battles:
                others = set(locked.state.battles[event.battle].generals) - {event.report.author}
                _queue(locked, others, Kind.RESULT, before.round, event.battle)


def _queue(locked: LockedLeague, generals: Iterable[str], kind: Kind, round_number: int, number: int = 0) -> None:
    devices = devices_of((locked.seat_of[general].user_id for general in generals), kind)
    outbox.push(locked.league, devices, kind, round_number, str(number))


def _of_a_league(word: Callable[[LeagueViewer, Notice], Words]) -> Wording:
    def wording(user: User, notice: Notice) -> Push | None:
        if (league := notice.league) is None:
            return None
        viewer = LeagueViewer(league, user)
        words = word(viewer, notice) if viewer.me or viewer.is_director else None
        return Push(league.name, *words) if words else None

    return wording


@_of_a_league
def deadline(viewer: LeagueViewer, notice: Notice) -> Words:
    coming = reminders.deadline_of(notice, viewer.state)
    if coming is None or not (tasks := reminders.pressing(viewer, coming)):
        return None
    words = {"deadline": coming.title, "when": viewer.voice.moment(coming.due)}
    page = tasks[0].url if len(tasks) == 1 else viewer.league.url()
    return _("%(deadline)s: %(when)s. You still have something to do.") % words, page


def stall(user: User, notice: Notice) -> Push | None:
    """It reads no journal, which may be what is wrong."""
    if (league := notice.league) is None or not stalls.cause_of_stall(league):
        return None
    page = league.url("direct") if LeagueViewer(league, user).is_director else reverse("home")
    return Push(league.name, _("A deadline has passed, and its round has not moved on"), page)


@_of_a_league
def resolution(viewer: LeagueViewer, notice: Notice) -> Words:
    text = _("Round %(round)s is resolved. See what happened.") % {"round": notice.round}
    return text, viewer.league.url("round", notice.round)


@_of_a_league
def challenge(viewer: LeagueViewer, notice: Notice) -> Words:
    found = viewer.state.challenges.get(int(notice.subject)) if notice.round == viewer.state.round else None
    if found is None or not found.is_pending or found.accepted or found.opponent != viewer.me:
        return None
    text = _("%(opponent)s has a result for you to confirm.") if found.report else _("%(opponent)s challenges you.")
    return text % {"opponent": viewer.voice.general(found.challenger)}, viewer.league.url("challenges")


def result(user: User, notice: Notice) -> Push | None:
    """A game that was reported with no challenge before it is not a battle until it is confirmed."""
    return _reported_battle(user, notice) or challenge(user, notice)


@_of_a_league
def _reported_battle(viewer: LeagueViewer, notice: Notice) -> Words:
    battle = viewer.state.battles.get(int(notice.subject)) if notice.round == viewer.state.round else None
    if not (battle and battle.report and battle.report.awaits_answer and viewer.me in battle.generals):
        return None
    if battle.report.author == viewer.me:
        return None
    text = _("%(opponent)s has a result for you to confirm.")
    page = viewer.league.url("report_result", notice.round, battle.number)
    return text % {"opponent": viewer.voice.general(battle.opponent_of(viewer.me))}, page
