"""All that changes a game of Generals."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from estandarte.web.generals.games import journal
from estandarte.web.journal.lock import lock_game
from estandarte.web.models import GeneralsTable
from estandarte.web.rejections import NotAllowed


def export_game(table: GeneralsTable, write: Callable[[GeneralsTable], None]) -> None:
    """Anyone who has its address may keep a finished game. `write` runs under the lock."""
    with lock_game(journal, table.game) as locked:
        if not locked.state.result:
            raise NotAllowed(_("A game can be downloaded when it is over."))
        write(table)
