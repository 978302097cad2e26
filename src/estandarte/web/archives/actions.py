"""Importing an archive of any kind: first a preview, which keeps the file, and then the import itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from django.utils.translation import gettext as _

from estandarte.formats import exports
from estandarte.formats.errors import BadInput
from estandarte.web.archives import games, leagues, uploads
from estandarte.web.archives.games import EncounterImport, GeneralsImport
from estandarte.web.archives.leagues import LeagueImport
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor
from estandarte.web.models import Encounter, GeneralsTable, League, User
from estandarte.web.rejections import ActionRejected
from estandarte.web.site.limits import require_league_creator

CheckedImport = LeagueImport | EncounterImport | GeneralsImport
Imported = League | Encounter | GeneralsTable

_KINDS: dict[str, type[CheckedImport]] = {
    leagues.KIND: LeagueImport,
    games.ENCOUNTER: EncounterImport,
    games.GENERALS: GeneralsImport,
}


def preview_import(user: User, stream: IO[bytes]) -> CheckedImport:
    with _rejecting_bad_files():
        checked = read_archive(user, stream)
        if isinstance(checked, LeagueImport):
            checked.try_saving()
        return checked


def import_upload(user: User, upload: str) -> Imported:
    with _rejecting_bad_files(), uploads.opened(user, upload) as stream:
        imported = save_import(user, read_archive(user, stream), pause=True, upload=upload)
    uploads.forget(user, upload)
    return imported


def read_archive(user: User, stream: IO[bytes]) -> CheckedImport:
    archive = exports.Archive(stream, uploads.limit_for(user))
    if archive.manifest.kind not in _KINDS:
        raise exports.newer()
    if archive.manifest.kind == leagues.KIND:
        require_league_creator(user)
    return _KINDS[archive.manifest.kind](archive)


def save_import(user: User, checked: CheckedImport, *, pause: bool, upload: str = "") -> Imported:
    """Without `pause`, a league's deadline that has passed is met at once, as on a server that was down."""
    with checked.saving(user) as imported:
        if upload:
            uploads.spend(user, upload)
        if isinstance(imported, League):
            _leave_others_clubs(imported, user)
            if imported.game:
                _resume_calendar(Actor(imported, user), pause=pause)
    return imported


def _resume_calendar(actor: Actor, *, pause: bool) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        locked.calendar_moved = True
        if pause:
            leagues.postpone_deadline(locked, _("The league moves to another site"))


def _leave_others_clubs(league: League, user: User) -> None:
    """An imported season joins its club here only if the importer directs the rest of it, and it is no second copy."""
    others = League.objects.filter(club=league.club).exclude(pk=league.pk)
    if league.club and (others.exclude(directors=user).exists() or others.filter(season=league.season).exists()):
        league.club = ""
        league.save(update_fields=["club"])


@contextmanager
def _rejecting_bad_files() -> Iterator[None]:
    try:
        yield
    except BadInput as fault:
        raise ActionRejected(str(fault), field="archive") from fault
