"""Putting a league away, for now or for good. Neither happens until it has been backed up."""

import logging

from django.utils.translation import gettext as _

from estandarte.web import jobs
from estandarte.web.archives.leagues import postpone_deadline
from estandarte.web.backups import retention
from estandarte.web.league import notes
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import DEADLINE_JOB
from estandarte.web.league.viewer import Actor
from estandarte.web.models import League, SiteNote
from estandarte.web.rejections import ActionRejected

log = logging.getLogger(__name__)


def archive(actor: Actor) -> None:
    """Play and the calendar stop. Whoever could read the league still can."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        if not locked.league.archived_at:
            _back_up(locked, retention.ARCHIVING)
            _set_archived(locked, True)


def reopen(actor: Actor) -> None:
    """A deadline that is past or near moves, to leave the players time to come back."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        if locked.league.archived_at:
            _set_archived(locked, False)
            postpone_deadline(locked, _("The league is reopened"))


def _set_archived(locked: LockedLeague, archived: bool) -> None:
    locked.league.archived_at = locked.now if archived else None
    locked.league.save(update_fields=["archived_at"])
    locked.calendar_moved = bool(locked.league.game_id)
    notes.add(locked, "archived" if archived else "reopened", None)


def delete(actor: Actor) -> None:
    """Its own log goes with it, so the site's and the server's say who did it and where the backup is."""
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        backup = _back_up(locked, retention.DELETION)
        SiteNote.objects.create(
            kind=SiteNote.Kind.LEAGUE_DELETED, actor=locked.user, league_name=locked.league.name, backup=backup
        )
        erase(locked.league)
    log.warning(
        "Account %s deleted the league %s. Its backup is %s", locked.user and locked.user.pk, actor.league.slug, backup
    )


def erase(league: League) -> None:
    """A league that the caller has locked, with its journal."""
    jobs.cancel(DEADLINE_JOB, str(league.pk))
    League.objects.filter(pk=league.pk).delete()
    if league.game:
        league.game.delete()


def _back_up(locked: LockedLeague, occasion: str) -> str:
    """Under the lock, so that nothing is saved between the backup and what follows. Gives the file's name."""
    try:
        file = retention.add(occasion, locked.league)
        retention.trim(locked.league)
    except OSError as error:
        log.error("The backup of %s failed: %s", locked.league.slug, error)
        reason = _("The league could not be backed up, so nothing was changed. Tell the site’s administrator.")
        raise ActionRejected(reason) from None
    return file.name
