"""Putting a league away, for now or for good. Neither happens until it has been backed up."""

import logging

from django.utils.translation import gettext as _

from estandarte.web import hidden_rows, jobs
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
    retention.copy_photos(actor.league)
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
    retention.copy_photos(actor.league)
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        backup = _back_up(locked, retention.DELETION)
        SiteNote.objects.create(
            kind=SiteNote.Kind.LEAGUE_DELETED, actor=locked.user, league_name=locked.league.name, backup=backup
        )
        hide(locked.league)
    hidden_rows.erase_due()
    log.warning(
        "Account %s deleted the league %s. Its backup is %s", locked.user and locked.user.pk, actor.league.slug, backup
    )


def hide(league: League) -> None:
    """The moment of a locked league's deletion."""
    jobs.cancel(DEADLINE_JOB, str(league.pk))
    hidden_rows.hide_for_good(league)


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
