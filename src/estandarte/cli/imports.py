"""`estandarte roster` and `estandarte army`."""

from collections.abc import Sequence

import typer

from estandarte.cli.console import AsJson, InputFile, print_json, print_warnings, reading

rosters = typer.Typer(help="Sign-up sheets.", no_args_is_help=True)
armies = typer.Typer(help="Army lists.", no_args_is_help=True)


@rosters.command("import")
def import_roster(file: InputFile, as_json: AsJson = False) -> None:
    """Read the players from a sign-up sheet: CSV, xlsx or text."""
    from estandarte.formats.rosters import read_roster
    from estandarte.formats.workbooks import LOCAL_WORKBOOK

    with reading(file) as content:
        roster = read_roster(content, LOCAL_WORKBOOK)
    if as_json:
        print_json(roster)
        return
    rows = [(player.name, player.email or "", player.faction or "") for player in roster.players]
    _print_table(("Name", "Email", "Faction"), rows)
    print(f"Players: {len(rows)}")
    print_warnings(roster.warnings)


@armies.command("import")
def import_army(file: InputFile, as_json: AsJson = False) -> None:
    """Read the units from a list of New Recruit, BattleScribe, Old World Builder or a publisher's app."""
    from estandarte.formats.armies import read_army

    with reading(file) as content:
        army = read_army(content)
    if as_json:
        print_json(army)
        return
    if army.text is None:
        rows = [(unit.section, unit.name, unit.count, unit.points, ", ".join(unit.equipment)) for unit in army.units]
        _print_table(("Section", "Unit", "Count", "Points", "Equipment"), rows)
        print(f"Total: {army.points} points")
    else:
        print(army.text)
    print_warnings(army.warnings)


def _print_table(headers: Sequence[str], rows: Sequence[Sequence[str | float]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for header, value in zip(headers, rows[0], strict=True):
        table.add_column(header, justify="left" if isinstance(value, str) else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(value)) for value in row))  # as Text, a name is never read as markup
    Console().print(table)
