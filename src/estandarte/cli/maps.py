"""`estandarte map`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from estandarte.campaign.board import MAX_GENERALS, Board, Shape
from estandarte.campaign.ruleset import USUAL_RULES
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
    shape: Annotated[Shape, typer.Option(help="Of the map's places.")] = Shape.SQUARE,
    as_json: AsJson = False,
) -> None:
    """Make a map for a club of any size, with a home for each general."""
    made = generate_map(generals, seed, shape)
    board, fairness = made.board, judge_starts(made.board, made.homes)
    if as_json:
        pins = {"size": made.layout.size, "pins": made.layout.pins} if made.layout else {}
        print_json({**_as_json(board), **pins, "homes": made.homes, "fairness": fairness})
        return
    shares = [start.land for start in fairness.starts]
    closest = min(start.nearest_rival or 0 for start in fairness.starts)
    Console().print(terminal_map(board, dict.fromkeys(made.homes, "@")), crop=False)
    print(f"\n{terrain_key(board)}   @ home")
    print(_size(board))
    print(f"Homes: {', '.join(map(str, made.homes))}.")
    print(f"Each is first to reach {min(shares):g} to {max(shares):g} squares. The closest two are {closest} apart.")


@app.command("import")
def import_map(
    file: InputFile,
    legend: Annotated[
        list[str] | None,
        typer.Option(metavar="ID=TERRAIN", help="What a tile, colour or word stands for. Repeat it for each."),
    ] = None,
    shape: Annotated[
        Shape, typer.Option(help="For a file that does not say. `regions` reads a name from each line.")
    ] = Shape.SQUARE,
    as_json: AsJson = False,
    rules: Annotated[Path | None, typer.Option(metavar="FILE", help="A ruleset with a club's own terrains.")] = None,
) -> None:
    """Read a map from text, CSV, xlsx or Tiled: a grid, or a list of territories."""
    from estandarte.formats.documents import SCRIPT_LIMITS
    from estandarte.formats.maps import parse_legend, read_map
    from estandarte.formats.rulesets import read_ruleset
    from estandarte.formats.workbooks import LOCAL_WORKBOOK

    ruleset = USUAL_RULES
    if rules:
        with reading(rules) as content:
            ruleset = read_ruleset(content, SCRIPT_LIMITS)
    meanings = parse_legend(legend or [], ruleset)
    with reading(file) as content:
        found = read_map(content, meanings, shape, ruleset, LOCAL_WORKBOOK)
        if found.board is None:
            lines = [
                f"  {mark.label}: {mark.count} of the squares, first at row {mark.row}"
                + (f", column {mark.column}" if found.shape.is_grid else "")
                for mark in found.unmatched
            ]
            example = shlex.quote(f"{found.unmatched[0].id}=forest")
            advice = f"Give each one a terrain, as in --legend {example}"
            raise BadInput("\n".join(["these are not matched to a terrain:", *lines, *found.warnings, advice]))
    if as_json:
        places = {"places": found.places} if found.places else {}
        print_json({**_as_json(found.board), **places, "format": found.format, "warnings": found.warnings})
        return
    Console().print(terminal_map(found.board, places=found.places), crop=False)
    print(f"\n{terrain_key(found.board)}")
    print(_size(found.board))
    print_warnings(found.warnings)


def _as_json(board: Board) -> dict[str, object]:
    return {"rows": board.rows, "shape": board.shape, **({} if board.shape.is_grid else {"borders": board.borders})}


def _size(board: Board) -> str:
    if board.shape.is_grid:
        return f"{board.width} x {board.height}, with {len(board.land)} land squares. Shape: {board.shape}."
    return f"Regions: {len(board.squares)}, of which {len(board.land)} are land. Borders: {len(board.borders)}."
