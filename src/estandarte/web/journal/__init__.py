"""The append-only history that every game keeps. See docs/architecture.md."""

from estandarte.web.journal.engine import DamagedJournal, Engine, NewerFormat
from estandarte.web.journal.records import Actor, Correction, Record, Refused
from estandarte.web.journal.store import Journal, Session, Stale, journal_for, register

__all__ = [
    "Actor",
    "Correction",
    "DamagedJournal",
    "Engine",
    "Journal",
    "NewerFormat",
    "Record",
    "Refused",
    "Session",
    "Stale",
    "journal_for",
    "register",
]
