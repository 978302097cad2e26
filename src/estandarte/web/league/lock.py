"""Taking a league's lock. Only actions import this."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from enum import Enum, auto

from django.db import transaction
from django.utils.translation import gettext as _

from estandarte.refusal import Refusal
from estandarte.web.journal.lock import lock_game
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.locked import LockedLeague, reactions, require_unstarted
from estandarte.web.league.permissions import Access, require_access, require_may_act_for
from estandarte.web.league.store import game_of, journal
from estandarte.web.league.viewer import Actor
from estandarte.web.models import League
from estandarte.web.rejections import ActionRejected


class When(Enum):
    BEFORE_THE_START = auto()
    IN_TIME = auto()  # after the start, and before the phase's deadline
    ANY_TIME = auto()


@contextmanager
def lock_league(
    actor: Actor, access: Access, when: When = When.IN_TIME, *, round_number: int | None = None
) -> Iterator[LockedLeague]:
    """One transaction, in which the actor is authorised and the time is checked. Any exception undoes all of it.

    `Access.PLAYER` admits the actor's general's own player, or a director. An engine's refusal comes out in words.
    """
    with transaction.atomic():
        # The row is always locked before the journal, so that no two actions can wait for each other.
        league = League.objects.select_for_update(no_key=True).filter(pk=actor.league.pk).first()
        if league is None:
            raise ActionRejected(_("That league has been deleted."), code="not_found")
        with lock_game(journal, league.game) if league.game else nullcontext() as game:
            locked = LockedLeague(league, actor, game)
            _authorise(locked, access)
            if when is When.BEFORE_THE_START:
                require_unstarted(league)
                locked.require_unarchived()
            elif when is When.IN_TIME:
                game_of(league)
                locked.require_time(round_number)
            try:
                yield locked
            except Refusal as refusal:
                raise rejection_of(refusal, locked.voice) from refusal
            for react in reactions:
                react(locked)


def _authorise(locked: LockedLeague, access: Access) -> None:
    if locked.acting.is_site:
        return
    if access is Access.PLAYER:
        require_may_act_for(locked, locked.acting.general)
    else:
        require_access(locked, access)
