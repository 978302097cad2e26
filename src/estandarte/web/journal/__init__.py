"""The append-only history that every game keeps. See docs/developing/architecture.md."""

from estandarte.web.journal.engine import DamagedJournal, Engine, NewerFormat
from estandarte.web.journal.records import Author, Correction, Record, Refused
from estandarte.web.journal.store import Journal, LockedGame

__all__ = [
    "Author",
    "Correction",
    "DamagedJournal",
    "Engine",
    "Journal",
    "LockedGame",
    "NewerFormat",
    "Record",
    "Refused",
]
