"""A whole league, out to a file and in from one."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import timedelta
from itertools import count
from typing import IO

import msgspec
from django.db import transaction

from estandarte.campaign import renown
from estandarte.campaign.calendar import TakeBreak, deadline
from estandarte.campaign.challenges.plans import visible_events
from estandarte.campaign.close import Close
from estandarte.campaign.consistency import has_sound_places, is_consistent, is_playable
from estandarte.campaign.draft import Command, Event
from estandarte.campaign.founding import Opening
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.state import Phase, State
from estandarte.formats.exports import Archive, damaged, writing
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.voice import Voice
from estandarte.web import clock, hidden_rows, jobs
from estandarte.web.archives.history import JOURNAL, read_history, require_possible
from estandarte.web.archives.league_tables import TABLES
from estandarte.web.archives.tables import ImportedRows, write_tables
from estandarte.web.journal import transfer
from estandarte.web.journal.engine import Body
from estandarte.web.league import scenes
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.slugs import free_slug
from estandarte.web.league.store import HOUSEKEEPING_JOB, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, Seat, Team, User
from estandarte.web.transactions import consistent_read

GENERALS_CHECKED_AT_EACH_ENTRY = 30
KIND = "league"
TIME_TO_RETURN = timedelta(days=3)  # to hand out the seats' links, and order again
LONGEST_BREAK = 366


def export_league(league: League, stream: IO[bytes]) -> None:
    """The league as it stood at one moment. Copying its photos holds up nobody's order."""
    with consistent_read(), writing(stream, KIND, clock.now()) as writer:
        league = League.objects.select_related("game").get(pk=league.pk)
        if league.game:
            writer.add_list(JOURNAL, map(_without_secrets, transfer.lines_of(league.game)))
        write_tables(writer, TABLES, league)


def _without_secrets(line: transfer.Line) -> transfer.Line:
    """Of a close's plans, only what was carried out travels. Any other entry keeps its text."""
    text = bytes(line.body).decode()
    if '"plan_opened"' not in text:  # the rest of a season is never decoded
        return line
    body = journal.engine.read(text)
    if not isinstance(body.command, Close):
        return line
    events = tuple(visible_events(body.events, None))
    public, _body = journal.engine.write(command=body.command.published(events), events=events)
    return msgspec.structs.replace(line, body=msgspec.Raw(public.encode()))


def days_to_postpone(state: State) -> int:
    """The break that would leave the players time to come back before the next deadline."""
    due = deadline(state)
    return max(0, math.ceil((clock.now() + TIME_TO_RETURN - due) / timedelta(days=1))) if due else 0


def postpone_deadline(locked: LockedLeague, reason: str) -> None:
    days = days_to_postpone(locked.state)
    for taken in range(0, days, LONGEST_BREAK):
        locked.submit(TakeBreak(min(days - taken, LONGEST_BREAK), reason))


class LeagueImport:
    """A league read from an archive and checked. Nothing is stored until `saving`, which can be called once."""

    def __init__(self, archive: Archive) -> None:
        archive.require_only([JOURNAL, *(table.name for table in TABLES)])
        self.rows = ImportedRows(archive, TABLES)
        self.league: League = self.rows.root
        self.lines: list[transfer.Line] = []
        self.state: State | None = None
        if JOURNAL in archive.manifest.lists:
            self.lines, self.state = read_history(archive, journal, _EntryChecker())
        if self.state and self.state.phase is not Phase.MUSTER and not is_consistent(self.state):
            raise damaged(f"{JOURNAL}.jsonl")
        seated = {seat.general for seat in self.rows.of[Seat] if seat.general}
        if not (seated >= set(self.state.seats) and self.state.round if self.state else not seated):
            raise damaged("seats.jsonl")
        generals = self.state.generals.values() if self.state else ()
        named = {key for general in generals for key in (general.team, general.next_team)}
        named |= {seat.team for seat in self.rows.of[Seat]}
        if named - {team.key for team in self.rows.of[Team]} - {"", None}:
            raise damaged("teams.jsonl")

    @property
    def days_postponed(self) -> int:
        return days_to_postpone(self.state) if self.state else 0

    def try_saving(self) -> None:
        """Meet every objection that the database and the map would make, and keep nothing."""
        with self._hidden(self.lines[-1:], pictures=False):
            try:
                scenes.svg(scenes.scene_of(LeagueViewer(self.league, None)))
            except transfer.FAULTS:
                raise damaged(f"{JOURNAL}.jsonl") from None

    @contextmanager
    def saving(self, director: User) -> Iterator[League]:
        """The body is part of the one transaction in which the league appears."""
        league, slug = self.league, self.league.slug
        with self._hidden(self.lines, pictures=True), transaction.atomic():
            league.slug = free_slug(slug)
            hidden_rows.show(league)
            league.directors.add(director)
            if league.game:
                hidden_rows.show(league.game)
                jobs.schedule(HOUSEKEEPING_JOB, "", clock.now())  # which makes the past rounds' snapshots
            yield league

    @contextmanager
    def _hidden(self, lines: list[transfer.Line], *, pictures: bool) -> Iterator[None]:
        with transfer.adopting(journal, lines, self.state) if self.state else nullcontext() as game:
            self.league.game = game
            with self.rows.saving(pictures=pictures):
                yield


class _EntryChecker:
    """Holds each entry to what the pages take for granted."""

    def __init__(self) -> None:
        self.before: State | None = None
        self._consistent: State | None = None
        self._entries = count()

    def __call__(self, state: State, body: Body[Opening, Command, Event]) -> None:
        before, self.before = self.before, state
        if before is None or state.board is not before.board or state.rules is not before.rules:
            require_possible(is_playable(state.board, state.rules, state.time_zone))
        if before is None or state.places != before.places:
            require_possible(has_sound_places(state.board, state.places))
        for event in body.events:
            describe_event(event, Voice(before or state))
        is_step = isinstance(body.command, Resolve | Close)
        # The check reads the whole map, so a large league has it less often, or its cost would be quadratic.
        is_due = next(self._entries) % (1 + len(state.generals) // GENERALS_CHECKED_AT_EACH_ENTRY) == 0
        if state.phase is not Phase.MUSTER and (is_due or is_step):
            require_possible(is_consistent(state, self._consistent))
            self._consistent = state
        if is_step:
            renown.standings(state)
