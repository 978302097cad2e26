"""The journal of each kind of game, for whatever handles games of every kind."""

from typing import Any

from estandarte.web.generals import games
from estandarte.web.journal import Journal
from estandarte.web.league import store
from estandarte.web.timing import encounters

JOURNALS: dict[str, Journal[Any, Any, Any, Any]] = {
    journal.kind: journal for journal in (store.journal, encounters.journal, games.journal)
}
