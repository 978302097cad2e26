"""Which of a league's doings are pushed to whom, and their words. Each is checked again as it is sent."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from django.utils.translation import gettext as _

from estandarte.campaign.challenges.games import ChallengeIssued
from estandarte.campaign.close import Close
from estandarte.campaign.reports import Reported
from estandarte.campaign.resolution import Resolve
from estandarte.narration.campaign.deadlines import coming_deadlines
from estandarte.web import clock
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, User
from estandarte.web.notices import reminders
from estandarte.web.push import queueing
from estandarte.web.push.topics import Push, Topic, Wording

Details = Mapping[str, Any]
Words = tuple[str, str] | None  # the text, and the page that it opens


def push_commands(locked: LockedLeague) -> None:
    for _sequence, command, events, before in locked.recorded:
        if isinstance(command, Close if before.rules.has_challenges else Resolve):
            _queue(locked, locked.seat_of, Topic.RESOLUTION, before.round)
        for event in events:
            if isinstance(event, ChallengeIssued) and event.challenge.opponent:
                topic = Topic.RESULT if event.challenge.report else Topic.CHALLENGE
                _queue(locked, [event.challenge.opponent], topic, before.round, event.challenge.number)
            elif isinstance(event, Reported) and event.report.awaits_answer and event.battle in locked.state.battles:
                others = set(locked.state.battles[event.battle].generals) - {event.report.author}
                _queue(locked, others, Topic.RESULT, before.round, event.battle)


def _queue(locked: LockedLeague, generals: Iterable[str], topic: Topic, round_number: int, number: int = 0) -> None:
    devices = queueing.devices_of((locked.seat_of[general].user_id for general in generals), topic)
    league = locked.league.pk
    queueing.push(devices, topic, f"{league}:{round_number}:{number}", league=league, round=round_number, number=number)


def _of_a_league(word: Callable[[LeagueViewer, Details], Words]) -> Wording:
    def wording(user: User, details: Details) -> Push | None:
        if (league := League.objects.filter(pk=details["league"]).first()) is None:
            return None
        viewer = LeagueViewer(league, user)
        words = word(viewer, details) if viewer.me or viewer.is_director else None
        return Push(league.name, *words) if words else None

    return wording


@_of_a_league
def deadline(viewer: LeagueViewer, details: Details) -> Words:
    ahead = coming_deadlines(viewer.state, clock.now()) if details["round"] == viewer.state.round else []
    coming = next((each for each in ahead if each.stage == details["stage"]), None)
    if coming is None or not (tasks := reminders.pressing(viewer, coming)):
        return None
    words = {"deadline": coming.title, "when": viewer.voice.moment(coming.due)}
    page = tasks[0].url if len(tasks) == 1 else viewer.league.url()
    return _("%(deadline)s: %(when)s. You still have something to do.") % words, page


@_of_a_league
def resolution(viewer: LeagueViewer, details: Details) -> Words:
    text = _("Round %(round)s is resolved. See what happened.") % {"round": details["round"]}
    return text, viewer.league.url("round", details["round"])


@_of_a_league
def challenge(viewer: LeagueViewer, details: Details) -> Words:
    found = viewer.state.challenges.get(details["number"]) if details["round"] == viewer.state.round else None
    if found is None or not found.is_pending or found.accepted or found.opponent != viewer.me:
        return None
    text = _("%(opponent)s has a result for you to confirm.") if found.report else _("%(opponent)s challenges you.")
    return text % {"opponent": viewer.voice.general(found.challenger)}, viewer.league.url("challenges")


def result(user: User, details: Details) -> Push | None:
    """A game that was reported with no challenge before it is not a battle until it is confirmed."""
    return _reported_battle(user, details) or challenge(user, details)


@_of_a_league
def _reported_battle(viewer: LeagueViewer, details: Details) -> Words:
    battle = viewer.state.battles.get(details["number"]) if details["round"] == viewer.state.round else None
    if not (battle and battle.report and battle.report.awaits_answer and viewer.me in battle.generals):
        return None
    if battle.report.author == viewer.me:
        return None
    text = _("%(opponent)s has a result for you to confirm.")
    page = viewer.league.url("report_result", details["round"], battle.number)
    return text % {"opponent": viewer.voice.general(battle.opponent_of(viewer.me))}, page
