"""Which of a league's doings become notices. Each is queued in the transaction that did it."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from estandarte.campaign.close import Close
from estandarte.campaign.draft import Command, Event
from estandarte.campaign.founding import Start
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.state import State
from estandarte.web import clock, jobs
from estandarte.web.journal import Correction
from estandarte.web.league.history import Round
from estandarte.web.league.notices import outbox, posts
from estandarte.web.league.notices.outbox import Kind
from estandarte.web.league.secret_orders import orders_broken
from estandarte.web.league.service import Sitting, game_of, journal, recorded, superseded
from estandarte.web.league.story.chronicles import chronicle_saved
from estandarte.web.league.visits import Visit
from estandarte.web.models import Job, League, Seat

EDITION_JOB = "league.post_chronicle"
TIME_TO_PROOFREAD = timedelta(minutes=10)  # so that mending a slip does not post a chronicle twice

_POSTS: dict[type[Command], tuple[Kind, ...]] = {
    Start: (Kind.START,),
    Resolve: (Kind.RESOLUTION,),
    Close: (Kind.CLOSE, Kind.CHRONICLE),
}


@receiver(recorded)
def _announce(sitting: Sitting, command: Command, events: Sequence[Event], before: State, **_ignored: Any) -> None:
    for kind in _POSTS.get(type(command), (Kind.NEWS,) if any(map(posts.is_news, events)) else ()):
        outbox.post(sitting.league, kind, before.round, sequence=sitting.session.sequence)


@receiver(superseded)
def _set_the_record_straight(league: League, sequence: int, **_ignored: Any) -> None:
    game = game_of(league)
    correction = next(line for line in journal.log(game) if line.sequence == sequence)
    assert isinstance(correction, Correction)
    redone = [record for record in journal.entries(game, since=sequence) if isinstance(record.command, Close)]
    for close in redone:
        outbox.post(league, Kind.CORRECTION, close.chapter, sequence=close.sequence, correction=sequence)
        outbox.post(league, Kind.CHRONICLE, close.chapter, sequence=close.sequence)
    if not redone:
        outbox.post(league, Kind.RETRACTION, correction.chapter, correction=sequence)


@receiver(orders_broken)
def _warn_the_author(sitting: Sitting, seat: Seat, **_ignored: Any) -> None:
    """Never on Discord, where the whole club would learn something of their orders."""
    if seat.user:
        outbox.mail(sitting.league, seat.user, Kind.BROKEN_ORDER, sitting.state.round)


@receiver(chronicle_saved)
def _await_the_last_word(league: League, round_number: int, **_ignored: Any) -> None:
    payload = {"league": league.pk, "round": round_number}
    jobs.schedule(EDITION_JOB, f"{league.pk}:{round_number}", clock.now() + TIME_TO_PROOFREAD, payload)


@jobs.handler(EDITION_JOB, lane="notices")
@transaction.atomic
def announce_edition(job: Job) -> None:
    league, number = League.objects.filter(pk=job.payload["league"]).first(), job.payload["round"]
    if league is None or not league.chronicles.filter(round=number).exists():
        return
    close = Round(Visit(league, None), number).close
    if close and not league.notices.filter(kind=Kind.CHRONICLE, round=number, done_at=None, unsent=[]).exists():
        outbox.post(league, Kind.CHRONICLE, number, sequence=close.sequence)
