"""`estandarte verify`: every journal, league and table, as they stand at one moment. It changes nothing."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.db import DatabaseError, connection

from estandarte.web.backups import databases, loading, reading, saving, schema
from estandarte.web.backups.journal_check import JournalCheck, check_journal
from estandarte.web.backups.league_check import check_league, check_plans, check_receipts
from estandarte.web.backups.reading import Backup
from estandarte.web.journal.transfer import FAULTS
from estandarte.web.models import Game, GeneralsTable, League
from estandarte.web.transactions import consistent_read


@dataclass
class Findings:
    damage: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)  # of each kind of game, of "entries" and of "receipts"


def verify() -> Findings:
    """The site's own data. If it is from an earlier release, a copy is migrated and checked in its place."""
    findings = Findings([f"database file: {fault}" for fault in databases.file_faults()])
    try:
        if (applied := schema.applied()) == schema.known():
            _check_all(findings)
        elif schema.USER not in schema.tables(applied):
            findings.damage.append("the database is empty")
        else:
            with loading.temporary_folder() as folder:
                saving.save(folder / "copy.zip")
                with reading.opened(folder / "copy.zip") as copy, loading.unpacked(copy):
                    _check_all(findings)
    except DatabaseError:
        if not findings.damage:
            raise
    except FAULTS as fault:
        findings.damage.append(f"a stored value cannot be read, so the check stopped: {fault!r}")
    return findings


def verify_backup(backup: Backup) -> Findings:
    backup.check()
    findings = Findings()
    with loading.unpacked(backup):
        _check_all(findings, timed=backup.manifest.league is None)
    return findings


def verify_league(league: League) -> Findings:
    findings = Findings()
    with consistent_read():
        _check_league(league, findings, timed=True)
    return findings


def _check_all(findings: Findings, *, timed: bool = True) -> None:
    with consistent_read():
        for league in League.objects.order_by("pk"):
            _check_league(league, findings, timed=timed)
        for game in Game.objects.filter(league=None).order_by("pk"):
            findings.counts[game.kind] += 1
            findings.damage += [f"{_name(game)}: {fault}" for fault in _journal(game, findings).faults]
        findings.damage += _orphans()


def _check_league(league: League, findings: Findings, *, timed: bool) -> None:
    findings.counts["league"] += 1
    game = Game.objects.filter(pk=league.game_id or 0).first()
    journal = _journal(game, findings) if game else JournalCheck()
    receipts, faults = check_receipts(league, journal)
    plans, faults_of_plans = check_plans(league, journal)
    findings.counts["receipts"] += receipts + plans
    faults = [*journal.faults, *faults, *faults_of_plans, *check_league(league, journal, timed=timed)]
    findings.damage += [f"league {league.slug}: {fault}" for fault in faults]


def _journal(game: Game, findings: Findings) -> JournalCheck:
    journal = check_journal(game)
    findings.counts["entries"] += journal.entries
    return journal


def _name(game: Game) -> str:
    """An encounter's address is its players' secret, so it goes by its number and day."""
    if table := GeneralsTable.objects.filter(game=game).first():
        return f"Generals game {game.pk} ({table.get_absolute_url()})"
    kind = "Malifaux encounter" if game.kind == "malifaux" else "game"
    return f"{kind} {game.pk} (begun {game.created_at:%Y-%m-%d})"


def _orphans() -> Iterator[str]:
    """Only SQLite can come to hold these, when another program changes it with foreign keys off."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute('SELECT "table", parent, COUNT(*) FROM pragma_foreign_key_check GROUP BY 1, 2')
            for table, parent, count in cursor.fetchall():
                yield f"table {table}: what it refers to is missing from {parent}, in {count} of its rows"
