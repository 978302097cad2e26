"""The `estandarte` command. Modules here import Django and other heavy libraries only inside their commands."""

import io
import sys

import typer

from estandarte.cli import backups, campaign, generals, imports, maps, site, timing
from estandarte.formats.errors import BadInput

app = typer.Typer(
    help="A referee for tabletop wargame clubs.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(site.app)
app.add_typer(backups.app)
app.add_typer(campaign.app, name="campaign")
app.add_typer(maps.app, name="map")
app.add_typer(imports.rosters, name="roster")
app.add_typer(imports.armies, name="army")
app.add_typer(timing.app, name="timing")
app.add_typer(generals.app, name="generals")


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may have letters that the terminal lacks
    try:
        app(arguments, prog_name="estandarte")
    except BadInput as fault:
        print(f"estandarte: {fault}", file=sys.stderr)
        sys.exit(2)
