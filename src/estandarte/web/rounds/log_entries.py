"""The journal as the public log tells it. A correction submits later entries again, which the log does not repeat."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from estandarte.campaign.close import Close
from estandarte.web.journal import Correction
from estandarte.web.league.store import LeagueRecord

LogEntry = LeagueRecord | Correction


def without_repeats(entries: Sequence[LogEntry]) -> list[LogEntry]:
    """What was done again to the same effect stays in its first place, as if it had never been put aside."""
    told: list[LogEntry] = []
    put_aside: dict[int, LeagueRecord] = {}  # by place in `told`
    for entry in entries:
        place = len(told)
        told.append(entry)
        if isinstance(entry, Correction):
            continue
        for earlier, first in put_aside.items():
            if _repeats(entry, first):
                told.pop()
                told[place := earlier] = entry = replace(first, superseded_by=entry.superseded_by)
                del put_aside[earlier]
                break
        if entry.superseded_by:
            put_aside[place] = entry
    return told


def _repeats(entry: LeagueRecord, first: LeagueRecord) -> bool:
    is_later = first.superseded_by is not None and entry.sequence > first.superseded_by
    return is_later and (entry.command, entry.events, entry.actor) == (first.command, first.events, first.actor)


def corrections_of_the_close(entries: Sequence[LogEntry]) -> Iterator[LogEntry]:
    """Of one round's entries: each correction, with what it put before the close."""
    is_correcting = False
    for entry in entries:
        if isinstance(entry, Correction):
            is_correcting = True
        elif isinstance(entry.command, Close):
            is_correcting = False
        if is_correcting:
            yield entry
