"""Which of a league's doings become notices. Each is queued in the transaction that did it."""

from estandarte.campaign.close import Close
from estandarte.campaign.draft import Command
from estandarte.campaign.founding import Start
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.round_events import EventAnnounced, EventWithdrawn
from estandarte.campaign.teams import team_champions
from estandarte.narration.campaign.news import is_news
from estandarte.web import outbox
from estandarte.web.journal import Correction
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.store import game_of, journal
from estandarte.web.models import League
from estandarte.web.outbox import Kind

_POSTS: dict[type[Command], tuple[Kind, ...]] = {
    Start: (Kind.START,),
    Resolve: (Kind.RESOLUTION,),
    Close: (Kind.CLOSE, Kind.CHRONICLE),
}


def announce_commands(locked: LockedLeague) -> None:
    for sequence, command, events, before in locked.recorded:
        for kind in _POSTS.get(type(command), (Kind.NEWS,) if any(map(is_news, events)) else ()):
            outbox.post(locked.league, kind, before.round, sequence=sequence)


def mail_round_events(locked: LockedLeague) -> None:
    for change in (event for recorded in locked.recorded for event in recorded.events):
        if isinstance(change, EventAnnounced | EventWithdrawn):
            event = change.round_event
            details = {"number": event.number, "withdrawn": event.withdrawn}
            outbox.mail_members(locked.league, Kind.ROUND_EVENT, locked.state.round, **details)


def announce_team_title(locked: LockedLeague) -> None:
    """At the last close, and again if narrative points or a correction give it to another team."""
    if not (locked.recorded or locked.corrections) or not (champions := team_champions(locked.state)):
        return
    last = locked.league.notices.filter(kind=Kind.TEAM_TITLE).order_by("pk").last()
    if last is None or last.details["teams"].split() != sorted(champions):
        outbox.post(locked.league, Kind.TEAM_TITLE, locked.state.round, teams=" ".join(sorted(champions)))


def announce_corrections(locked: LockedLeague) -> None:
    for sequence in locked.corrections:
        _announce_correction(locked.league, sequence)


def _announce_correction(league: League, sequence: int) -> None:
    game = game_of(league)
    correction = journal.entry(game, sequence)
    assert isinstance(correction, Correction)
    redone = [record for record in journal.entries(game, since=sequence) if isinstance(record.command, Close)]
    for close in redone:
        outbox.post(league, Kind.CORRECTION, close.chapter, sequence=close.sequence, correction=sequence)
        outbox.post(league, Kind.CHRONICLE, close.chapter, sequence=close.sequence)
    if not redone:
        outbox.post(league, Kind.RETRACTION, correction.chapter, correction=sequence)
