"""The public log: all of a round, or what the directors have done all season."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from estandarte.campaign import amendments, attendance, calendar, latecomers, pairing, playoff, renown, reports
from estandarte.campaign.adjustments.base import Adjustment
from estandarte.campaign.calendar import Scheduled, Timing
from estandarte.campaign.challenges.games import ArrangeGame, CancelGame
from estandarte.campaign.close import Close
from estandarte.campaign.extra_games import RuleOnExtraGame
from estandarte.campaign.founding import Start
from estandarte.campaign.resolution import Resolve
from estandarte.campaign.round_events import AnnounceEvent, WithdrawEvent
from estandarte.narration.campaign.events import generals_concerned
from estandarte.web.journal import Correction
from estandarte.web.league import notes
from estandarte.web.league.citations import CitedText, narrate
from estandarte.web.league.history import RoundHistory, of_kind, rounds_so_far
from estandarte.web.league.store import LeagueRecord, journal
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
    names, is_first = (
        notes.PastNames(this_round.viewer.league),
        this_round.number == rounds_so_far(this_round.viewer)[0],
    )
    return _newest_first([*_corrections_made_in(this_round, names), *_lines_of(this_round, is_first, False, names)])


def decisions(viewer: LeagueViewer) -> list[PublicLogRow]:
    names, rounds = notes.PastNames(viewer.league), rounds_so_far(viewer)
    each = (_lines_of(RoundHistory(viewer, number), number == rounds[0], True, names) for number in rounds)
    return _newest_first([line for lines in each for line in lines])


def _newest_first(lines: list[PublicLogRow]) -> list[PublicLogRow]:
    told = (line for line in lines if line.lines or line.correction is not None)  # a redone command may do nothing
    return sorted(told, key=lambda line: line.at)[::-1]


def _corrections_made_in(this_round: RoundHistory, names: notes.PastNames) -> Iterator[PublicLogRow]:
    """They belong to the round before, but this is the page on which people will look for them."""
    if this_round.number > 1:
        closed = RoundHistory(this_round.viewer, this_round.number - 1)
        for entry in corrections_of_the_close(journal.log(closed.game, chapter=closed.number)):
            yield _log_line(closed, entry, names)


def _lines_of(
    this_round: RoundHistory, is_first: bool, decisions_only: bool, names: notes.PastNames
) -> list[PublicLogRow]:
    chapters = [0, this_round.number] if is_first else [this_round.number]
    entries = (
        entry for chapter in chapters for entry in without_repeats(journal.log(this_round.game, chapter=chapter))
    )
    lines = [_log_line(this_round, entry, names) for entry in entries if not decisions_only or _is_a_decision(entry)]
    written = this_round.viewer.league.notes.filter(round__in=chapters).exclude(code=notes.AFFECTED)
    written = written.select_related("seat").order_by("pk")
    return lines + [
        PublicLogRow(note.at, "", [CitedText(names.wording(note), notes.rule_of(note))]) for note in written
    ]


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
    voice = replace(this_round.voice, names={**this_round.voice.names, **names.at(entry.at)})
    return PublicLogRow(entry.at, entry.actor, narrate(events, voice), _departs(entry), entry.superseded_by is not None)
