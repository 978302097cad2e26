"""Bringing back the whole site, or one league. Either is one transaction, and first keeps what it replaces."""

import secrets
from collections.abc import Iterable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError, DataError, IntegrityError, connection, transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from estandarte.formats.errors import BadInput
from estandarte.web import clock, hidden_rows, jobs
from estandarte.web.archives.leagues import postpone_deadline
from estandarte.web.backups import automatic, databases, loading, retention, saving, schema
from estandarte.web.backups.reading import Backup, Row
from estandarte.web.backups.schema import LEAGUE, USER
from estandarte.web.challenges import secret_plans
from estandarte.web.half_played import positions
from estandarte.web.journal import transfer
from estandarte.web.league import notes
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.slugs import free_slug
from estandarte.web.league.store import DEADLINE_JOB, journal
from estandarte.web.league.viewer import Actor
from estandarte.web.models import (
    Encounter,
    Entry,
    Footing,
    Forecast,
    Game,
    Job,
    League,
    Seat,
    Snapshot,
    TrackedGame,
    User,
)
from estandarte.web.orders import secret_orders
from estandarte.web.teams.sharing import stop_sharing


@dataclass
class RestoreOutcome:
    replaced: Path | None = None  # where the data that was here has gone
    league: League | None = None
    overdue: list[League] = field(default_factory=list)  # their deadline has passed, or had before the pause


def restore(backup: Backup, league: str | None = None, *, pause: bool = False) -> RestoreOutcome:
    """`pause` gives a break to each league whose deadline has passed, so that it is not met at once."""
    if league := league or backup.manifest.league:
        backup.narrow_to(league)
    backup.check()
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with loading.up_to_date(backup) as current:
            restored = _restore_league(current, pause) if league else _restore_site(current, pause)
    except (DataError, IntegrityError) as error:
        cause = str(error).partition("\n")[0]
        raise BadInput(f"{backup.file}: the database will not take it, so nothing was changed: {cause}") from None
    retention.trim(restored.league)
    return restored


def _require_no_server() -> None:
    if databases.is_in_use():
        raise BadInput(
            "a server is using this data, so nothing was changed. Stop every `estandarte serve` that uses it, restore,"
            " and start it again. One league can be restored while it runs, with --league."
        )


def _restore_site(backup: Backup, pause: bool) -> RestoreOutcome:
    _require_no_server()
    if (file := databases.sqlite_file()) is None:
        return _replace_all(backup, pause)
    with suppress(DatabaseError, *transfer.FAULTS):
        if not databases.file_faults():
            return _replace_all(backup, pause)
    # The file is too damaged to back up, so it is kept as it is. If the cause was another, this fails and puts it back.
    _require_no_server()
    kept = retention.folder() / f"damaged.{clock.now():%Y-%m-%dT%H%M%S.%fZ}.sqlite3"
    with databases.set_aside(file, kept):
        return replace(_replace_all(backup, pause), replaced=kept)


def _replace_all(backup: Backup, pause: bool) -> RestoreOutcome:
    automatic.migrate()
    with transaction.atomic():
        restored = RestoreOutcome()
        if any(table.objects.exists() for table in (User, League, Game, Encounter, TrackedGame)):
            restored.replaced = retention.add(retention.RESTORE)
        loading.fill(backup)
        Job.objects.update(lease="", leased_until=None)
        cache.clear()
        restored.overdue = _overdue(League.objects.order_by("pk"), pause)
    return restored


def _restore_league(backup: Backup, pause: bool) -> RestoreOutcome:
    automatic.migrate()
    hidden_rows.erase_due()  # a deletion that a crash cut short still holds the league's links
    [row] = backup.leagues()
    with transaction.atomic():
        restored, present = RestoreOutcome(), _lock_same_league(row)
        freed: dict[str, set[Any]] = {}
        if present:
            restored.replaced = retention.add(retention.RESTORE, present)
            links = set(present.claims.values_list("token", flat=True))
            freed = _remove(present)
        slug = present.slug if present else free_slug(row["slug"])
        league = restored.league = _LeagueLoader(backup, freed).load(slug)
        if present:  # a link that has been used or withdrawn since stays so
            league.claims.exclude(token__in=links).delete()
            League.objects.filter(pk=league.pk).update(invitation=present.invitation, club=present.club or league.club)
        _reopen(league, backup)
        restored.overdue = _overdue([league], pause)
    return restored


def _lock_same_league(row: Row) -> League | None:
    """The same league on this site. Another that merely has its address is left alone."""
    candidates = League.objects.select_for_update().filter(created_at=row["created_at"])
    league = candidates.filter(slug=row["slug"]).first() or candidates.filter(invitation=row["invitation"]).first()
    if league and league.game_id:
        Game.objects.select_for_update().get(pk=league.game_id)  # as the journal does, whose state may be unreadable
    return league


def _remove(league: League) -> dict[str, set[Any]]:
    """Delete a league, and give the ids that it leaves free."""
    rows = saving.league_rows(schema.tables(schema.known()), league.pk)
    freed = {name: set(chosen.values_list("pk", flat=True)) for name, chosen in rows.items()}
    jobs.cancel(DEADLINE_JOB, str(league.pk))
    League.objects.filter(pk=league.pk).delete()
    Game.objects.filter(pk=league.game_id or 0).delete()
    return freed


class _LeagueLoader:
    """One league's rows, added to those of a site in use. An id is kept only if that league has just freed it."""

    def __init__(self, backup: Backup, freed: dict[str, set[Any]]) -> None:
        self._backup = backup
        self._freed = freed
        self._ids: dict[str, dict[Any, Any]] = {USER: _same_accounts(backup)}

    def load(self, slug: str) -> League:
        owned = schema.league_tables(self._backup.tables.values())
        for name, table in self._backup.tables.items():
            if name in owned and table is not Snapshot:
                self._ids[name] = {}
                for row in self._backup.rows(name):
                    self._add(table, row | {"slug": slug} if name == LEAGUE else row)
        connection.check_constraints([self._backup.tables[name]._meta.db_table for name in owned])
        [loaded] = self._ids[LEAGUE].values()
        return League.objects.get(pk=loaded)

    def _add(self, table: schema.ModelClass, row: Row) -> None:
        name, key = schema.label(table), schema.key(table)
        old, links = row[key], schema.references(table)
        if table is Seat and row["user_id"] and row["user_id"] not in self._ids[USER]:
            row["contact_line"] = ""  # its player may have deleted their account since
        if key not in links and old not in self._freed.get(name, ()):
            row[key] = None
        for column in schema.columns(table):
            if column.attname in links:
                row[column.attname] = self._ids.get(links[column.attname], {}).get(row[column.attname])
                if row[column.attname] is None and not column.null:
                    return  # it went with its account
        if table is Entry:
            row["stamp"] = secrets.token_hex(16)  # a running server may remember a damaged state by the old one
        instance = table(**row)
        if isinstance(instance, Footing):
            positions.renumber(instance, self._ids[schema.label(Seat)])
        instance.save_base(raw=True, force_insert=True)
        self._ids[name][old] = instance.pk


def _same_accounts(backup: Backup) -> dict[int, int]:
    """A name alone proves nothing: whoever took a deleted player's name must not get their seat and orders."""
    active = list(User.objects.filter(is_active=True).values_list("pk", "name_key", "joined_at"))
    by_name = {(name, joined): pk for pk, name, joined in active}
    by_id = {(pk, joined): pk for pk, _name, joined in active}
    found = {
        row["id"]: by_name.get((row["name_key"], row["joined_at"])) or by_id.get((row["id"], row["joined_at"]))
        for row in backup.rows(USER)
    }
    return {old: new for old, new in found.items() if new}


def _lock(league: League) -> AbstractContextManager[LockedLeague]:
    return lock_league(Actor.site(league), Access.DIRECTOR, When.ANY_TIME)


def _reopen(league: League, backup: Backup) -> None:
    round_number = 0
    if league.game:
        try:
            state = journal.state(league.game)
        except transfer.FAULTS:
            raise BadInput(f"{backup.file}: the league's journal is damaged in it too. Use an earlier one.") from None
        journal.states.keep_missing(league.game)
        with _lock(league) as locked:
            locked.calendar_moved = True
            stop_sharing(locked, *state.seats)  # anyone may have withdrawn their consent since the backup
        round_number = state.round
    for seat in league.seats.filter(user__reset_by_link_at__gte=backup.manifest.made_at):
        secret_orders.seal(seat)  # as the reset did, to the orders that were here then
        secret_plans.seal(seat)
    league.notices.filter(done_at=None).update(done_at=clock.now())  # they went out after the backup, or are stale
    Forecast.objects.filter(league=league, running=True).delete()
    made = timezone.localtime(backup.manifest.made_at, ZoneInfo(league.time_zone))
    notes.write(league, round_number, "restored", None, None, moment=f"{made:%Y-%m-%d %H:%M}")


def _overdue(leagues: Iterable[League], pause: bool) -> list[League]:
    due = Job.objects.filter(kind=DEADLINE_JOB, done_at=None, due__lte=clock.now())
    late = [league for league in leagues if due.filter(key=str(league.pk)).exists()]
    for league in late if pause else ():
        with _lock(league) as locked, translation.override(settings.LANGUAGE_CODE):
            postpone_deadline(locked, _("The league is restored from a backup"))
    return late
