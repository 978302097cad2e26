"""The public log: all of a round, or what the directors have done all season."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby
from operator import attrgetter

from estandarte.campaign import amendments, attendance, calendar, latecomers, pairing, playoff, renown, reports
from estandarte.campaign.adjustments.base import Adjustment
from estandarte.campaign.calendar import Scheduled, Timing
from estandarte.campaign.challenges.games import ArrangeGame, CancelGame
from estandarte.campaign.close import Close, RoundClosed, RoundOpened
from estandarte.campaign.extra_games import RuleOnExtraGame
from estandarte.campaign.founding import Start
from estandarte.campaign.resolution import OrdersRevealed, Resolve
from estandarte.campaign.round_events import AnnounceEvent, WithdrawEvent
from estandarte.narration.campaign.events import generals_concerned
from estandarte.web.journal import Correction
from estandarte.web.league import notes
from estandarte.web.league.citations import CitedText, narrate
from estandarte.web.league.history import RoundHistory, of_kind, rounds_so_far
from estandarte.web.league.store import LeagueRecord, game_of, journal
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rounds.log_entries import LogEntry, corrections_of_the_close, without_repeats

DECISIONS = (
    Adjustment
    | ArrangeGame
    | CancelGame
    | RuleOnExtraGame
    | AnnounceEvent
    | WithdrawEvent
    | amendments.AmendRules
    | amendments.WithdrawAmendment
    | attendance.SetActivity
    | calendar.Extend
    | calendar.TakeBreak
    | latecomers.JoinLate
    | pairing.Pair
    | playoff.ReplaceQualifier
    | playoff.SettleTie
    | renown.AwardNarrative
    | reports.RuleOnBattle
)
# These read the same in any round, so telling them needs no past state.
SAME_IN_ANY_ROUND = OrdersRevealed | RoundClosed | RoundOpened | Scheduled


@dataclass(frozen=True)
class PublicLogRow:
    at: datetime
    actor: str
    lines: list[CitedText]
    departure: bool = False
    superseded: bool = False
    correction: str | None = None
    corrected_round: int = 0


def of_round(this_round: RoundHistory) -> list[PublicLogRow]:
    viewer, number = this_round.viewer, this_round.number
    names = notes.PastNames(viewer.league)
    chapters = [0, number] if number == rounds_so_far(viewer)[0] else [number]  # the start is told with the first round
    logs = (without_repeats(journal.log(this_round.game, chapter=chapter)) for chapter in chapters)
    lines = [_log_line(this_round, entry, names) for entries in logs for entry in entries]
    return _newest_first([*_corrections_made_in(this_round, names), *lines, *_notes(viewer, chapters, names)])


def decisions(viewer: LeagueViewer) -> list[PublicLogRow]:
    names, rounds, lines = notes.PastNames(viewer.league), rounds_so_far(viewer), []
    made = filter(_is_a_decision, journal.read_through(game_of(viewer.league)))
    for chapter, entries in groupby(sorted(made, key=attrgetter("chapter")), attrgetter("chapter")):
        this_round = RoundHistory(viewer, max(chapter, rounds[0]))
        lines += [_log_line(this_round, entry, names) for entry in without_repeats(list(entries))]
    return _newest_first([*lines, *_notes(viewer, [0, *rounds], names)])


def _newest_first(lines: list[PublicLogRow]) -> list[PublicLogRow]:
    told = (line for line in lines if line.lines or line.correction is not None)  # a redone command may do nothing
    return sorted(told, key=lambda line: line.at)[::-1]


def _corrections_made_in(this_round: RoundHistory, names: notes.PastNames) -> Iterator[PublicLogRow]:
    """They belong to the round before, but this is the page on which people will look for them."""
    if this_round.number > 1:
        closed = RoundHistory(this_round.viewer, this_round.number - 1)
        for entry in corrections_of_the_close(journal.log(closed.game, chapter=closed.number)):
            yield _log_line(closed, entry, names)


def _notes(viewer: LeagueViewer, chapters: list[int], names: notes.PastNames) -> Iterator[PublicLogRow]:
    written = viewer.league.notes.filter(round__in=chapters).exclude(code=notes.AFFECTED)
    for note in written.select_related("seat").order_by("pk"):
        yield PublicLogRow(note.at, "", [CitedText(names.wording(note), notes.rule_of(note))])


def _is_a_decision(entry: LogEntry) -> bool:
    if isinstance(entry, Correction):
        return True
    return isinstance(entry.command, DECISIONS) or getattr(entry.command, "by_director", False) or _departs(entry)


def _departs(record: LeagueRecord) -> bool:
    return any(event.cause not in (Timing.PLANNED, Timing.EXTENDED) for event in of_kind(record, Scheduled))


def _log_line(this_round: RoundHistory, entry: LogEntry, names: notes.PastNames) -> PublicLogRow:
    if isinstance(entry, Correction):
        return PublicLogRow(entry.at, entry.actor, [], correction=entry.reason, corrected_round=entry.chapter)
    events = entry.events
    if isinstance(entry.command, Start | Resolve | Close):  # the round's report has the rest
        events = tuple(event for event in events if not generals_concerned(event))
    needs_the_past = not all(isinstance(event, SAME_IN_ANY_ROUND) for event in events)
    voice = this_round.voice if needs_the_past else this_round.viewer.voice
    if former := names.at(entry.at):
        voice = replace(voice, names={**voice.names, **former})
    return PublicLogRow(entry.at, entry.actor, narrate(events, voice), _departs(entry), entry.superseded_by is not None)
