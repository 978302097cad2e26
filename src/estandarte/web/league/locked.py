"""A league while its lock is held: the only way to add to its journal."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.calendar import deadline
from estandarte.campaign.draft import Command, Event
from estandarte.campaign.founding import Founder, Start
from estandarte.campaign.state import Battle, State
from estandarte.web import arrivals, clock
from estandarte.web.journal import LockedGame, Refused
from estandarte.web.league.permissions import require_judge
from estandarte.web.league.store import LeagueRecord, game_of, journal, opening_of
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.models import League, Seat
from estandarte.web.rejections import ActionRejected


class Recorded(NamedTuple):
    sequence: int
    command: Command
    events: Sequence[Event]
    before: State


class LockedLeague(LeagueViewer):
    """It reads the league afresh, and `state` follows each command.

    `now` is when the request arrived, however long it has waited since. Without one, it is read after the lock.
    """

    def __init__(self, league: League, actor: Actor, game: LockedGame[State, Command, Event] | None) -> None:
        super().__init__(league, actor.user)
        self.acting, self._game = actor, game
        self.now = arrivals.arrived_at() or (game.now if game else clock.now())
        if game:
            self.state = game.state
        self.recorded: list[Recorded] = []
        self.calendar_moved = False

    @property
    def sequence(self) -> int:
        return self._game.sequence if self._game else 0

    @property
    def corrections(self) -> list[int]:
        """The sequence numbers of those made under this lock."""
        return self._game.corrections if self._game else []

    @property
    def overdue(self) -> bool:
        """The phase's time is up. A close that waits for a ruling leaves the round open meanwhile."""
        due, schedule = self.deadline, self.state.schedule
        return due is not None and schedule is not None and self.now >= due and not schedule.held

    def require_time(self, round_number: int | None = None) -> None:
        """Reject what comes after the deadline, or from a page of an earlier round."""
        self.require_unarchived()
        if round_number not in (None, self.state.round):
            reason = _("Round %(round)s is over, so that was not saved.") % {"round": round_number}
            raise ActionRejected(reason, code="too_late")
        if self.overdue:
            raise ActionRejected(_("The deadline has passed, so that was not saved."), code="too_late")

    def require_unarchived(self) -> None:
        """People, names and settings can still change. So can what the site must do, as for a deleted account."""
        if self.league.archived_at and not self.acting.is_site:
            reason = _("This league is archived, so that was not saved. A director can reopen it.")
            raise ActionRejected(reason, code="archived")

    def battle(self, number: int) -> Battle:
        """One of this round's. Whoever is not acting for their own general must be fit to judge it."""
        if (battle := self.state.battles.get(number)) is None:
            raise ActionRejected(_("There is no such battle in this round."), code="not_found")
        if not (self.acting.is_site or (self.me and self.acting.general == self.me)):
            require_judge(self, battle.players)
        return battle

    def start(
        self,
        positions: Sequence[tuple[Seat, Founder]],
        round_number: int = 1,
        first_day: date | None = None,
        weekday: int | None = None,
    ) -> None:
        """Open the journal with the league's set-up, and put a general on the map for each seat."""
        require_unstarted(self.league)
        self.league.game = journal.create(opening_of(self.league), author=self.user)
        self.league.save(update_fields=["game"])
        for seat, founder in positions:
            seat.general = founder.id
            seat.save(update_fields=["general"])
        self.reload_people()
        self._game = LockedGame(journal, self.league.game)  # nobody else can see it yet
        self.submit(Start(tuple(founder for _seat, founder in positions), self.now, round_number, first_day, weekday))
        self._game.keep_snapshots()

    def reload_people(self) -> None:
        """After a change to the seats, the teams or the directors."""
        for loaded in ("seats", "seat_of", "seat", "director_ids", "names", "teams", "voice"):
            vars(self).pop(loaded, None)

    def submit(self, command: Command, /, *, even_if_archived: bool = False) -> Sequence[Event]:
        """Decide and record a command. One that changes nothing leaves no line of history."""
        before = self.state
        if not even_if_archived:
            self.require_unarchived()
        if events := self._started().submit(command, author=self.user, chapter=before.round, keep_empty=False):
            self.recorded.append(Recorded(self.sequence, command, events, before))
            self._follow_the_journal()
        return events

    def supersede(
        self, first: int, replacements: Iterable[Command | LeagueRecord], *, round_number: int, reason: str = ""
    ) -> list[Refused[Command, Event]]:
        self.require_unarchived()
        refused = self._started().supersede(first, replacements, author=self.user, chapter=round_number, reason=reason)
        self._follow_the_journal()
        return refused

    def _started(self) -> LockedGame[State, Command, Event]:
        game_of(self.league)
        assert self._game is not None
        return self._game

    def _follow_the_journal(self) -> None:
        before, self.state = self.state, self._started().state
        for loaded in ("place_names", "voice"):
            vars(self).pop(loaded, None)
        held = self.state.schedule is not None and self.state.schedule.held
        self.calendar_moved |= held or _calendar_of(self.state) != _calendar_of(before)


def _calendar_of(state: State) -> tuple[object, ...]:
    return state.phase, state.schedule, deadline(state)


def require_unstarted(league: League) -> None:
    if league.game_id:
        raise ActionRejected(_("The league has already started."))


# Filled from `web.wiring.REACTIONS`. Each is called as the lock is let go, inside its transaction.
reactions: list[Callable[[LockedLeague], None]] = []
