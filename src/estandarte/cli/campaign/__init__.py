"""`estandarte campaign`."""

from pathlib import Path
from typing import Annotated

import typer

from estandarte.campaign.board import MAX_GENERALS, Shape
from estandarte.campaign.ruleset import Mode, Ruleset
from estandarte.cli.console import AsJson, InputFile, print_json, reading

app = typer.Typer(help="The map campaign.", no_args_is_help=True)


@app.command()
def play(file: InputFile, as_json: AsJson = False) -> None:
    """Play the rounds in a YAML or JSON file, and say what happens and why."""
    from estandarte.cli.campaign import account, answer, playing

    with reading(file) as content:
        played = playing.play(content)
    if as_json:
        print_json(answer.of_play(played))
    else:
        account.print_play(played)


@app.command()
def formats(
    format_id: Annotated[str | None, typer.Argument(metavar="[FORMAT]", help="Print this one's ruleset file.")] = None,
    generals: Annotated[
        int | None, typer.Option(min=2, max=MAX_GENERALS, help="Print its board for this many, and not its rules.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed always gives the same board.")] = 1,
    as_json: AsJson = False,
) -> None:
    """List the ready-made kinds of league, or print the rules or the board of one."""
    from estandarte.cli.campaign import league_formats

    if generals:
        league_formats.print_board(format_id, generals, seed, as_json)
    else:
        league_formats.print_formats(format_id, as_json)


@app.command()
def forecast(
    format_id: Annotated[str, typer.Argument(metavar="[FORMAT]", help="Whose board and rules to play.")] = "martillo",
    rules: Annotated[Path | None, typer.Option(metavar="FILE", help="A ruleset to play in place of its own.")] = None,
    generals: Annotated[
        int | None, typer.Option(min=2, max=MAX_GENERALS, help="How many bots play.", show_default="the format's")
    ] = None,
    seasons: Annotated[int, typer.Option(min=5, max=10_000, help="How many they play.")] = 40,
    seed: Annotated[int, typer.Option(help="Of the board, and of the first season.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Let bots of three styles play many seasons, and chart what the rules favour."""
    from estandarte.cli.campaign import forecasting

    trial = forecasting.trial_of(format_id, rules, generals, seed)
    forecasting.print_forecast(trial, range(seed, seed + seasons), as_json)


@app.command()
def simulate(
    generals: Annotated[int, typer.Option(min=2, max=MAX_GENERALS, help="How many bots play.")] = 26,
    rounds: Annotated[int, typer.Option(min=1, max=200, help="The length of the season.")] = 20,
    seed: Annotated[int, typer.Option(help="The same seed always gives the same season.")] = 1,
    shape: Annotated[Shape, typer.Option(help="Of the map's places.")] = Shape.SQUARE,
    as_json: AsJson = False,
    teams: Annotated[int, typer.Option(min=0, max=MAX_GENERALS, help="How many teams they are dealt into.")] = 0,
    mode: Annotated[Mode, typer.Option(help="How land is won.")] = Mode.MARCHING,
) -> None:
    """Let bots play a whole season on a generated map, through the play-off."""
    from estandarte.campaign.bots import bot_season
    from estandarte.cartography.generate import generate_map
    from estandarte.cli.campaign import account, answer

    made = generate_map(generals, seed, shape)
    season = bot_season(made.board, made.homes, Ruleset(rounds=rounds, mode=mode), seed, teams)
    if as_json:
        print_json(answer.of_season(season))
    else:
        account.print_season(season)
