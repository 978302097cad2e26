"""The one way in which a running league changes: under its lock, through the engine, into its journal."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from estandarte.campaign import engine
from estandarte.campaign.calendar import deadline
from estandarte.campaign.draft import Command, Event
from estandarte.campaign.founding import Opening
from estandarte.campaign.state import State
from estandarte.web import jobs, postgresql
from estandarte.web.journal import Actor, Engine, Journal, Session, register
from estandarte.web.models import Game, League

DEADLINE_JOB = "league.deadline"

journal: Journal[Opening, State, Command, Event] = register(
    "league",
    Engine(
        opening=Opening,
        state=State,
        command=engine.AnyCommand,
        event=engine.AnyEvent,
        begin=engine.begin,
        decide=engine.decide,
        fold=engine.fold,
    ),
)

# Sent inside the transaction, after each command, with `sitting`, `command`, `events` and the state `before`.
recorded = Signal()
# Sent inside the transaction, with `league` and `state`, whenever its deadlines may have moved.
timed = Signal()
# Sent inside the transaction, with `league` and the `sequence` of a correction that has put entries aside.
superseded = Signal()


class Declined(Exception):
    """The site's own no, as a Refusal is the engine's. Its message is for the person who asked."""


class Sitting:
    """A league while its lock is held."""

    def __init__(self, league: League, session: Session[State, Command, Event], actor: Actor) -> None:
        self.league = league
        self.session = session
        self.actor = actor

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def now(self) -> datetime:
        return self.session.now

    @property
    def overdue(self) -> bool:
        """The phase's time is up. A close that waits for a ruling leaves the round open meanwhile."""
        due, schedule = deadline(self.state), self.state.schedule
        return due is not None and schedule is not None and self.now >= due and not schedule.held

    def require_time(self, round_number: int | None = None) -> None:
        """Decline what comes after the deadline, or from a page of an earlier round."""
        if round_number not in (None, self.state.round):
            raise Declined(_("Round %(round)s is over, so that was not saved.") % {"round": round_number})
        if self.overdue:
            raise Declined(_("The deadline has passed, so that was not saved."))

    def submit(self, command: Command, /) -> Sequence[Event]:
        before = self.state
        if not engine.decide(before, command):  # a second tap changes nothing, and is not worth a line of history
            return ()
        events = self.session.submit(command, actor=self.actor, chapter=before.round)
        recorded.send(League, sitting=self, command=command, events=events, before=before)
        return events


def game_of(league: League) -> Game:
    if league.game is None:
        raise Declined(_("The league has not started yet."))
    return league.game


@contextmanager
def sitting(league: League, actor: Actor = None) -> Iterator[Sitting]:
    """One transaction. Whatever it does to the calendar, the deadline's job follows."""
    with _row_locked(league), journal.locked(game_of(league)) as session:
        before = session.state
        yield Sitting(league, session, actor)
        for sequence in session.corrections:
            superseded.send(League, league=league, sequence=sequence)
        state = session.state
        held = state.schedule is not None and state.schedule.held
        if state is not before and (held or (state.phase, state.schedule) != (before.phase, before.schedule)):
            keep_time(league, state)


@contextmanager
def _row_locked(league: League) -> Iterator[None]:
    """The lock of `muster.locked`. It always comes before the journal's, so either can be opened inside the other."""
    if not postgresql.in_use():
        yield
        return
    with transaction.atomic():
        League.objects.select_for_update(no_key=True).filter(pk=league.pk).exists()
        yield


def keep_time(league: League, state: State) -> None:
    due = deadline(state)
    waits_for_ruling = state.schedule and state.schedule.held and any(b.disputed for b in state.battles.values())
    if due is None or waits_for_ruling:
        jobs.cancel(DEADLINE_JOB, str(league.pk))
    else:
        jobs.schedule(DEADLINE_JOB, str(league.pk), due)
    timed.send(League, league=league, state=state)
