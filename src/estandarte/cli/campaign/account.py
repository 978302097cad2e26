"""What the campaign commands print for people."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from estandarte.campaign import renown
from estandarte.campaign.challenges.plans import PrivateEvent
from estandarte.campaign.engine import Campaign, fold
from estandarte.campaign.playoff import MatchWon, TitleWon
from estandarte.campaign.state import State
from estandarte.campaign.teams import members, team_standings
from estandarte.cartography.terminal import terminal_map, terrain_key
from estandarte.cli.campaign.answer import battle_counts, figure
from estandarte.cli.campaign.playing import Played, PlayedRound
from estandarte.narration.campaign.events import describe_event
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.teams import describe_team_title
from estandarte.narration.campaign.voice import Voice

_TINTS = ("#e8a9a0", "#a9c7e8", "#e8d27a", "#b9dca4", "#d2b0e0", "#f0bf8c", "#9fd8cf", "#e8b4d0", "#c9c9c9")


def _console() -> Console:
    # Names are users' text, so nothing in them may be read as markup.
    return Console(markup=False, emoji=False, highlight=False)


def print_play(played: Played) -> None:
    console = _console()
    for each in played.rounds:
        _print_round(console, each)
    _print_position(console, played.state)


def print_season(season: Campaign) -> None:
    console, state = _console(), season.state
    _print_position(console, state)
    counts = ", ".join(f"{count} {kind}" for kind, count in battle_counts(season).items())
    console.print(f"\nRounds: {state.round}. Battles: {counts}.")
    for event in season.events:
        if isinstance(event, MatchWon | TitleWon):
            console.print(describe_event(event, Voice(state)))


def _print_round(console: Console, played: PlayedRound) -> None:
    state = played.opened
    console.print(f"Round {state.round}", style="bold underline")
    lines = Table.grid(padding=(0, 1))
    lines.add_column(style="dim", no_wrap=True)
    lines.add_row("H-initiative", f"Initiative: {', '.join(state.initiative)}.")
    for banner, refusal in played.reinforcements.items():
        if refusal:
            lines.add_row(refusal.rule, f"{banner} lends nothing. {explain_refusal(refusal, Voice(state))}")
    for index, refusal in played.refused_games.items():
        lines.add_row(refusal.rule, f"Game {index + 1} is refused. {explain_refusal(refusal, Voice(state))}")
    for event in played.events:
        if isinstance(event, PrivateEvent):  # whoever wrote the file has seen every plan
            lines.add_row(event.rule, f"{event.general}: {describe_event(event, Voice(state, listener=event.general))}")
        else:
            lines.add_row(event.rule, describe_event(event, Voice(state)))
        state = fold(state, [event])
    console.print(lines, "")


def _print_position(console: Console, state: State) -> None:
    seat = {general: number for number, general in enumerate(state.seats, 1)}
    labels = {square: str(seat[owner]) for square, owner in state.owners.items()}
    for square, construction in state.constructions.items():
        labels[square] += construction.kind[0].upper()
    for square, site in state.sites.items():
        labels[square] += site.kind[0]
    for banner in state.banners.values():
        foreign = state.owners.get(banner.square) != banner.general
        labels[banner.square] = f"*{seat[banner.general]}" if foreign else f"*{labels[banner.square]}"
    colour = seat | {name: seat[team[0]] for team in members(state).values() for name in team}
    tints = {square: _TINTS[(colour[owner] - 1) % len(_TINTS)] for square, owner in state.owners.items()}
    console.print(terminal_map(state.board, labels, tints, state.places), soft_wrap=True)
    console.print(f"\n{terrain_key(state.board)}")
    console.print("A number is the owner's seat. * banner  C city  F fortress  P pass  D dock  (lower case: a site)")
    console.print("R- rules are the league's own. H- rules are our house rulings.\n")

    table = Table("", "General", "Seat", "Renown", "Objective", "Squares", "Victories", box=None)
    if state.rules.has_resources:
        table.add_column("Resources")
    for place in renown.standings(state):
        score, general = place.score, state.generals[place.score.general]
        figures = seat[general.id], score.renown, score.objective, score.squares, general.victories, general.resources
        shown = figures if state.rules.has_resources else figures[:-1]
        table.add_row(str(place.rank), Text(general.id + " (inactive)" * (not general.active)), *map(str, shown))
    console.print(table)
    if members(state):
        _print_teams(console, state)


def _print_teams(console: Console, state: State) -> None:
    table = Table("", "Team", "Renown", "Objective", "Generals", box=None)
    for place in team_standings(state):
        figures = (str(figure(value)) for value in (place.renown, place.objective))
        table.add_row(str(place.rank), Text(place.team), *figures, Text(", ".join(place.members)))
    console.print("", table)
    if title := describe_team_title(Voice(state)):
        console.print(title)
