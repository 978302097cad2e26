"""`estandarte campaign formats`."""

from textwrap import fill

from rich.console import Console

from estandarte.cartography.terminal import terminal_map, terrain_key
from estandarte.cli.console import print_json
from estandarte.formats.errors import BadInput
from estandarte.formats.rulesets import write_ruleset
from estandarte.league_formats import LeagueFormat, league_formats, ruleset_file


def find_format(format_id: str) -> LeagueFormat:
    known = league_formats()
    if format_id not in known:
        raise BadInput(f"there is no format called “{format_id}”; the formats are {', '.join(known)}")
    return known[format_id]


def print_formats(format_id: str | None, as_json: bool) -> None:
    if format_id:
        chosen = find_format(format_id)
        print((write_ruleset(chosen.rules) if as_json else ruleset_file(chosen.id)).decode(), end="")
    elif as_json:
        listed = league_formats().values()
        print_json({"formats": [{"id": each.id, "name": each.name, "summary": each.summary} for each in listed]})
    else:
        for each in league_formats().values():
            print(f"{each.id}: {each.name}\n{fill(each.summary, 100, initial_indent='  ', subsequent_indent='  ')}")


def print_board(format_id: str | None, generals: int, seed: int, as_json: bool) -> None:
    if not format_id:
        raise BadInput(f"--generals needs a format: one of {', '.join(league_formats())}")
    setup = find_format(format_id).setup(generals, seed)
    board = setup.board
    if as_json:
        parts = {"homes": setup.homes, "places": setup.places, "teams": setup.teams}
        print_json({"rows": board.rows, "shape": board.shape, "borders": board.borders, **parts})
        return
    Console().print(terminal_map(board, dict.fromkeys(setup.homes, "@"), places=setup.places), crop=False)
    print(f"\n{terrain_key(board)}   @ home")
    for square, place in sorted(setup.places.items()):
        if board.shape.is_grid and (place.renown or place.income):  # a list of regions shows its own
            print(f"{square} {place.name}: Renown +{place.renown}, income +{place.income}")
    if setup.teams:
        print(f"Teams: {setup.teams}.")
