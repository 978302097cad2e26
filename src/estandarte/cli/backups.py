"""The commands that back up, restore and check the site's data."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from estandarte.cli.site import DataFolder
from estandarte.formats.errors import BadInput

if TYPE_CHECKING:
    from estandarte.web.backups.verifying import Findings
    from estandarte.web.models import League

app = typer.Typer()

NOUNS = {
    "league": ("league", "leagues"),
    "malifaux": ("Malifaux encounter", "Malifaux encounters"),
    "generals": ("Generals game", "Generals games"),
    "entries": ("journal entry", "journal entries"),
    "receipts": ("receipt", "receipts"),
}


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to write.", show_default=False)],
    data: DataFolder = None,
) -> None:
    """Copy all of the site's data to a file. The server can keep running."""
    with _site(data, failing=f"{file}: no backup was written") as folder:
        from estandarte.web.backups import reading, saving, schema

        if schema.USER not in schema.tables(schema.applied()):
            raise _no_site(folder)
        schema.refuse_newer_journals()
        if file.exists() and not (file.is_file() and (file.stat().st_size == 0 or reading.is_backup(file))):
            raise BadInput(f"{file}: something that is not a backup is already there. Give the name of a new file.")
        tables = saving.save(file).tables
    leagues = _counted(tables[schema.LEAGUE].rows if schema.LEAGUE in tables else 0, "league", "leagues")
    accounts = _counted(tables[schema.USER].rows, "account", "accounts")
    print(f"Saved the site, with {leagues} and {accounts}, to {file} ({file.stat().st_size / 1e6:.1f} MB).")
    print("It holds unresolved orders and password hashes: keep it private, and off this machine.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to read.", show_default=False)],
    data: DataFolder = None,
    league: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this league, by its name or its part of the address.")
    ] = None,
    pause: Annotated[bool, typer.Option("--pause", help="Put off deadlines that have passed for three days.")] = False,
) -> None:
    """Bring back the site, or one league, from a backup. What it replaces is backed up first."""
    _require_file(file)
    with _site(data, failing=f"{file}: nothing was restored", may_be_new=True):
        from estandarte.web.backups import actions, reading, verifying

        with reading.opened(file) as source:
            restored = actions.restore(source, league, pause=pause)
    what = f"the league {restored.league.name} ({restored.league.url()})" if restored.league else "the site"
    print(f"Restored {what} as it was on {source.manifest.made_at:%d %B %Y at %H:%M %Z}.")
    if restored.replaced:
        print(f"What it replaced is in {restored.replaced}")
    if restored.league:
        _print_links(restored.league)
    for late in restored.overdue:
        outcome = "It has been put off" if pause else "A running server meets it at once, unless you use --pause"
        print(f"The deadline of {late.name} has passed. {outcome}.")
    _conclude(verifying.verify_league(restored.league) if restored.league else verifying.verify())


@app.command()
def verify(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Check this backup instead.", show_default=False)
    ] = None,
    data: DataFolder = None,
) -> None:
    """Check every game against its journal and the order receipts. The exit status is 1 if anything is damaged."""
    if file:
        _require_file(file)
    with _site(data, failing="the check could not be finished", may_be_new=file is not None):
        from estandarte.web.backups import automatic, reading, verifying

        if file:
            with reading.opened(file) as source:
                findings = verifying.verify_backup(source)
        else:
            findings = verifying.verify()
            for failure in automatic.failures():
                print(f"Note: the last automatic backup of {failure.league or 'the site'} failed: {failure.cause}")
    _conclude(findings)


@contextmanager
def _site(data: Path | None, *, failing: str, may_be_new: bool = False) -> Iterator[Path]:
    """Open the data as it is: unlike `serve`, this migrates nothing."""
    from django.db import Error

    from estandarte.web.hosting import startup

    folder = data or Path("data")
    if not (may_be_new or os.environ.get("DATABASE_URL") or (folder / "estandarte.sqlite3").exists()):
        raise _no_site(folder)
    try:
        startup.look_at_data(folder)
        yield folder
    except OSError as error:
        raise BadInput(f"{failing}: {error.strerror or error}") from None
    except Error as error:
        raise BadInput(f"{failing}: the database says: {' '.join(str(error).split())}") from None


def _no_site(folder: Path) -> BadInput:
    if os.environ.get("DATABASE_URL"):
        return BadInput("no site keeps its data in the database that DATABASE_URL names.")
    return BadInput(f"{folder}: no site keeps its data here. Give the --data that `serve` uses.")


def _require_file(file: Path) -> None:
    if not file.is_file():
        raise BadInput(f"{file}: there is no such file.")


def _print_links(league: "League") -> None:
    from estandarte.web.league.viewer import Actor
    from estandarte.web.membership import actions, claims

    for seat in league.seats.filter(user=None, waiting=False):
        print(f"No account here holds the seat of {seat.name}. Its player can claim it at {claims.link_for(seat)}")
    if not league.directors.exists():
        actions.set_director_link(Actor.site(league), wanted=True)
        print(f"No account here directs it. Its director can take over at {league.claims.get(seat=None).path}")


def _conclude(findings: "Findings") -> None:
    checked = [_counted(findings.counts[kind], *words) for kind, words in NOUNS.items() if findings.counts[kind]]
    print(f"Checked {', '.join(checked) or 'no games'}.")
    for damage in findings.damage:
        print(f"Damaged: {damage}")
    if findings.damage:
        print(f"Found {_counted(len(findings.damage), 'fault', 'faults')}. `estandarte restore` brings back a backup.")
        raise typer.Exit(1)
    print("No damage found.")


def _counted(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"
