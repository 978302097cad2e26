"""A game's journal inside an archive."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from estandarte.formats.errors import BadInput
from estandarte.formats.exports import Archive, damaged, newer
from estandarte.web.journal import Journal, NewerFormat
from estandarte.web.journal.engine import Body, StateT
from estandarte.web.journal.transfer import BrokenAt, Line, replay

JOURNAL = "journal"


def read_history(
    archive: Archive, journal: Journal[Any, StateT, Any, Any], check: Callable[[StateT, Body[Any, Any, Any]], None]
) -> tuple[list[Line], StateT]:
    lines = list(archive.records(JOURNAL, Line))
    if timeless := [number for number, line in enumerate(lines, 1) if not 1970 <= line.at.year < 9000]:
        raise damaged(f"{JOURNAL}.jsonl", timeless[0])
    try:
        return lines, replay(journal, lines, check)
    except NewerFormat:
        raise newer() from None
    except BrokenAt as broken:
        text = _(
            "The history does not add up at entry %(number)d. Export it again, "
            "and check that this site's version of Estandarte is not older than the other's."
        )
        raise BadInput(text % {"number": broken.sequence}) from broken


def require_possible(condition: object) -> None:
    if not condition:
        raise ValueError("no game could have come to this")
