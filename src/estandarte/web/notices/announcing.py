"""Which of a league's doings become notices. Each is queued in the transaction that did it."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from estandarte.campaign.close import Close
from estandarte.campaign.draft import Command
from estandarte.campaign.founding import Start
from estandarte.campaign.resolution import Resolve
from estandarte.web import clock, jobs
from estandarte.web.chronicle.editions import chronicle_saved
from estandarte.web.journal import Correction
from estandarte.web.league import outbox
from estandarte.web.league.history import Round
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.outbox import Kind
from estandarte.web.league.store import game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Job, League
from estandarte.web.notices import posts

EDITION_JOB = "league.post_chronicle"
TIME_TO_PROOFREAD = timedelta(minutes=10)  # so that mending a slip does not post a chronicle twice

_POSTS: dict[type[Command], tuple[Kind, ...]] = {
    Start: (Kind.START,),
    Resolve: (Kind.RESOLUTION,),
    Close: (Kind.CLOSE, Kind.CHRONICLE),
}


def announce_commands(locked: LockedLeague) -> None:
    for sequence, command, events, before in locked.recorded:
        for kind in _POSTS.get(type(command), (Kind.NEWS,) if any(map(posts.is_news, events)) else ()):
            outbox.post(locked.league, kind, before.round, sequence=sequence)


def announce_corrections(locked: LockedLeague) -> None:
    for sequence in locked.corrections:
        _announce_correction(locked.league, sequence)


def _announce_correction(league: League, sequence: int) -> None:
    game = game_of(league)
    correction = next(line for line in journal.log(game) if line.sequence == sequence)
    assert isinstance(correction, Correction)
    redone = [record for record in journal.entries(game, since=sequence) if isinstance(record.command, Close)]
    for close in redone:
        outbox.post(league, Kind.CORRECTION, close.chapter, sequence=close.sequence, correction=sequence)
        outbox.post(league, Kind.CHRONICLE, close.chapter, sequence=close.sequence)
    if not redone:
        outbox.post(league, Kind.RETRACTION, correction.chapter, correction=sequence)


@receiver(chronicle_saved)
def _await_the_last_word(league: League, round_number: int, **_ignored: Any) -> None:
    payload = {"league": league.pk, "round": round_number}
    jobs.schedule(EDITION_JOB, f"{league.pk}:{round_number}", clock.now() + TIME_TO_PROOFREAD, payload)


@transaction.atomic
def announce_edition(job: Job) -> None:
    league, number = League.objects.filter(pk=job.payload["league"]).first(), job.payload["round"]
    if league is None or not league.chronicles.filter(round=number).exists():
        return
    close = Round(LeagueViewer(league, None), number).close
    if close and not league.notices.filter(kind=Kind.CHRONICLE, round=number, done_at=None, unsent=[]).exists():
        outbox.post(league, Kind.CHRONICLE, number, sequence=close.sequence)
