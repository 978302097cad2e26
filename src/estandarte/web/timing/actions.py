"""All that changes an encounter. Whoever has a seat's key acts for that seat."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from estandarte.web.journal.lock import lock_game
from estandarte.web.models import Encounter
from estandarte.web.rejections import NotAllowed
from estandarte.web.timing.encounters import chair_for, journal


def export_encounter(key: str, write: Callable[[Encounter], None]) -> None:
    """`write` runs under the lock. What it writes shows both hands, so nothing can be undone afterwards."""
    held = chair_for(key)
    with lock_game(journal, held.game) as locked:
        if locked.state.phase != "over":
            raise NotAllowed(_("The file shows both hands, so it is only available when the encounter is over."))
        Encounter.objects.filter(pk=held.encounter.pk).update(exported=True, undo_by=None, undo_at=None)
        write(held.encounter)
