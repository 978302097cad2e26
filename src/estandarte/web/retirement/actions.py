"""Putting a league away, for now or for good. Neither happens until it has been backed up."""

import logging
from pathlib import Path

from django.utils.translation import gettext as _

from estandarte.web import hidden_rows, jobs
from estandarte.web.archives.leagues import postpone_deadline
from estandarte.web.backups import retention
from estandarte.web.league import notes
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access, require_access
from estandarte.web.league.store import DEADLINE_JOB
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.models import League, SiteNote
from estandarte.web.rejections import ActionRejected

log = logging.getLogger(__name__)


def archive(actor: Actor) -> None:
    """Play and the calendar stop. Whoever could read the league still can."""
    if actor.league.archived_at is None:
        _back_up_unlocked(actor, retention.ARCHIVING)
        retention.trim(actor.league)
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        if not locked.league.archived_at:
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
    _back_up_unlocked(actor, retention.DELETION).unlink(missing_ok=True)  # the next one finds its photos copied
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        backup = _back_up(locked.league, retention.DELETION).name  # so nothing is saved between it and the deletion
        retention.trim(locked.league)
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


def _back_up_unlocked(actor: Actor, occasion: str) -> Path:
    """Copying a season's photos takes seconds, for which every order on the site would wait."""
    if not actor.is_site:
        require_access(LeagueViewer(actor.league, actor.user), Access.DIRECTOR)
    return _back_up(actor.league, occasion)


def _back_up(league: League, occasion: str) -> Path:
    try:
        return retention.add(occasion, league)
    except OSError as error:
        log.error("The backup of %s failed: %s", league.slug, error)
        reason = _("The league could not be backed up, so nothing was changed. Tell the site’s administrator.")
        raise ActionRejected(reason) from None
