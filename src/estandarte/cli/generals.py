"""`estandarte generals`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from estandarte.cli.console import AsJson, InputFile, print_json, reading

app = typer.Typer(help="Generals, the two-player siege game.", no_args_is_help=True)

MAX_GAMES = 100_000


class BotName(StrEnum):
    RANDOM = "random"
    GREEDY = "greedy"
    SEARCH = "search"


@app.command()
def inspect(file: InputFile, as_json: AsJson = False) -> None:
    """Play the start of a turn from a position: sieges, the limit on generals, and reinforcements."""
    from estandarte.formats.generals import read_position
    from estandarte.generals.events import Besieged
    from estandarte.generals.history import Draft
    from estandarte.generals.turns import begin_turn
    from estandarte.narration.generals.events import describe_event
    from estandarte.narration.generals.terms import general_name, regiments, side_name

    with reading(file) as content:
        before = read_position(content)
    draft = Draft(before)
    begin_turn(draft, before.side, 1)
    after = draft.state
    armies = [after.army(army.side, army.number) for army in before.armies]
    if as_json:
        print_json(
            {
                "besieged": [event.building for event in draft.events if isinstance(event, Besieged)],
                "reinforcements": after.to_place,
                "held": {place: {"owner": h.owner, "regiments": h.regiments} for place, h in after.held.items()},
                "armies": {f"{a.side}.{a.number}": {"at": a.at, "regiments": a.regiments} for a in armies},
            }
        )
        return
    print(f"The start of {side_name(before.side)}'s turn")
    for event in draft.events[1:]:
        print(f"  {describe_event(event, after, ('', ''))}")
    print("Buildings")
    for place, holding in after.held.items():
        print(f"  {place}: {side_name(holding.owner)}, {regiments(holding.regiments)}")
    if armies:
        print("Armies")
    for army in armies:
        print(f"  {general_name(army.side, army.number)}: at {army.at}, {regiments(army.regiments)}")


@app.command()
def match(
    first: Annotated[BotName, typer.Argument(metavar="BOT", help="random, greedy or search.", show_default=False)],
    second: Annotated[BotName, typer.Argument(metavar="BOT", help="Its opponent.", show_default=False)],
    games: Annotated[int, typer.Option(min=1, max=MAX_GAMES, help="How many games to play.")] = 10,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 1,
    board: Annotated[Path, typer.Option(metavar="FILE", help="A board file, or vega or sierra.")] = Path("vega"),
    as_json: AsJson = False,
) -> None:
    """Play two bots against each other, taking it in turns to open."""
    from estandarte.formats.documents import SCRIPT_LIMITS
    from estandarte.formats.generals import SHIPPED_BOARDS, read_board, shipped_board
    from estandarte.generals.match import play_match, summarise
    from estandarte.generals.state import Opening

    if str(board) in SHIPPED_BOARDS:
        opening = Opening(shipped_board(str(board)))
    else:
        with reading(board) as content:
            opening = Opening(read_board(content, SCRIPT_LIMITS))
    summary = summarise(list(play_match(opening, (first, second), games, seed)))
    if as_json:
        print_json(summary)
        return
    print(f"{first} against {second} on {opening.board.name or board}, seed {seed}")
    for label, count in (
        (f"Won by the first bot, {first}", summary.wins[0]),
        (f"Won by the second bot, {second}", summary.wins[1]),
        ("Drawn", summary.draws),
        ("Won by the player who opened", summary.opener_wins),
        ("Won by taking the base", summary.bases_taken),
        ("With sides swapped", summary.swaps),
        ("With a siege", summary.games_with_siege),
    ):
        print(f"  {label:<32}{count:>6} of {games}{count / games:>6.0%}")
    print(f"  The median game is {summary.median_turns:g} turns each.")
