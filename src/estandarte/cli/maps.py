"""`estandarte map`."""

import shlex
from typing import Annotated

import typer
from rich.console import Console

from estandarte.campaign.board import MAX_GENERALS
from estandarte.cartography.fairness import judge_starts
from estandarte.cartography.generate import LEAGUE_GENERALS, MIN_GENERALS, generate_map
from estandarte.cartography.terminal import terminal_map, terrain_key
from estandarte.cli.console import AsJson, InputFile, print_json, print_warnings, reading
from estandarte.formats.errors import BadInput

app = typer.Typer(help="Make and import campaign maps.", no_args_is_help=True)


@app.command()
def generate(
    generals: Annotated[int, typer.Option(min=MIN_GENERALS, max=MAX_GENERALS, help="How many play.")] = LEAGUE_GENERALS,
    seed: Annotated[int, typer.Option(help="The same seed always gives the same map.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Make a map for a club of any size, with a home for each general."""
    made = generate_map(generals, seed)
    board, fairness = made.board, judge_starts(made.board, made.homes)
    if as_json:
        print_json({"rows": board.rows, "homes": made.homes, "fairness": fairness})
        return
    shares = [start.land for start in fairness.starts]
    closest = min(start.nearest_rival or 0 for start in fairness.starts)
    Console().print(terminal_map(board, dict.fromkeys(made.homes, "@")), crop=False)
    print(f"\n{terrain_key()}   @ home")
    print(f"{board.width} x {board.height}, with {len(board.land)} land squares.")
    print(f"Homes: {', '.join(map(str, made.homes))}.")
    print(f"Each is first to reach {min(shares):g} to {max(shares):g} squares. The closest two are {closest} apart.")


@app.command("import")
def import_map(
    file: InputFile,
    legend: Annotated[
        list[str] | None,
        typer.Option(metavar="ID=TERRAIN", help="What a tile, colour or word stands for. Repeat it for each."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read a map from text, CSV, xlsx or Tiled."""
    from estandarte.formats.maps import parse_legend, read_map

    meanings = parse_legend(legend or [])
    with reading(file) as content:
        found = read_map(content, meanings)
        if found.board is None:
            lines = [
                f"  {mark.label}: {mark.count} of the squares, first at row {mark.row}, column {mark.column}"
                for mark in found.unmatched
            ]
            example = shlex.quote(f"{found.unmatched[0].id}=forest")
            advice = f"Give each one a terrain, as in --legend {example}"
            raise BadInput("\n".join(["these are not matched to a terrain:", *lines, *found.warnings, advice]))
    if as_json:
        print_json({"rows": found.board.rows, "format": found.format, "warnings": found.warnings})
        return
    Console().print(terminal_map(found.board, {}), crop=False)
    print(f"\n{terrain_key()}")
    print(f"{found.width} x {found.height}, with {len(found.board.land)} land squares.")
    print_warnings(found.warnings)
