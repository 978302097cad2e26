"""Each format's picture: a corner of one of its own boards, as it might look in mid-season."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from estandarte.campaign.board import Board
from estandarte.campaign.ruleset import ConstructionKind, Ruleset
from estandarte.cartography import scene
from estandarte.cartography.cards import print_cards
from estandarte.cartography.heraldry import shield_for
from estandarte.cartography.looks import WASH_OPACITY, icon_of, looks_of, sign_key
from estandarte.cartography.overlay import draw_overlay
from estandarte.cartography.svg import LETTERING, PALETTE
from estandarte.cartography.teams import TINTS, gather_homes
from estandarte.cartography.terrain import draw_terrain
from estandarte.league_formats import LeagueFormat
from estandarte.league_formats.boards import Setup
from estandarte.narration.campaign.kind_names import name_of
from estandarte.narration.campaign.samples import GENERALS
from estandarte.narration.campaign.terms import capitalised

SEED = 3
PICTURED_GENERALS = 6
HELD_SHARE = 0.6
WIDEST_VIEW, PROPORTION = 440, 2  # in the map's units
CARDS_WIDTH = 984  # two of its four columns, and two holdings, fill the picture
# An image gets no style sheet, so these stand in for the pages' `science_fiction.css`.
AMONG_THE_STARS = {
    PALETTE["paper"]: "#16283a",
    PALETTE["ink"]: "#7fdcf2",
    PALETTE["sea"]: "#04101a",
    PALETTE["shoal"]: "#071c28",
    PALETTE["surf"]: "#0a2c3a",
    PALETTE["ripple"]: "#22c3e6",
    f' opacity="{WASH_OPACITY}"': ' opacity=".14"',
}


def draw_picture(league_format: LeagueFormat) -> str:
    """A whole SVG file."""
    shown = _mid_season(league_format.setup(PICTURED_GENERALS, SEED), league_format.rules)
    if shown.is_listed:
        view, drawing = f"-6 0 {CARDS_WIDTH // 2 + 8} {CARDS_WIDTH // 4 + 4}", print_cards(shown, CARDS_WIDTH)[0]
    else:
        view, drawing = _view(shown), draw_terrain(shown) + draw_overlay(shown)
    if league_format.is_science_fiction:
        for usual, other in AMONG_THE_STARS.items():
            drawing = drawing.replace(usual, other)
    paper = f'<rect x="-50%" y="-50%" width="200%" height="200%" fill="{PALETTE["paper"]}"/>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" {LETTERING} fill="{PALETTE["ink"]}">'
        f"{paper}{drawing}</svg>"
    )


def _view(shown: scene.Scene) -> str:
    """Around the battle, and within the sheet."""
    sheet, (x, y) = shown.geometry, shown.geometry.centres[shown.battles[0]]
    width = min(WIDEST_VIEW, sheet.width)
    height = width // PROPORTION
    left, top = max(0, min(x - width // 2, sheet.width - width)), max(0, min(y - height // 2, sheet.height - height))
    return f"{left} {top} {width} {height}"


def _mid_season(setup: Setup, rules: Ruleset) -> scene.Scene:
    board = setup.board
    teams = [scene.Team(colour, "", tint) for colour, tint in list(TINTS.items())[: setup.teams]]
    realms = [
        scene.Realm(name, name, shield_for(at), teams[at % len(teams)] if teams else None)
        for at, name in enumerate(list(GENERALS)[: len(setup.homes)])
    ]
    homes = gather_homes(board, setup.homes, [realm.team.key if realm.team else "" for realm in realms])
    land = dict(zip((realm.key for realm in realms), _grown(board, homes), strict=True))
    owners = {square: realm for realm, squares in land.items() for square in squares}
    city, work = ConstructionKind.CITY, ConstructionKind.FORTRESS
    built = partial(_built, rules)
    shown = scene.Scene(
        board,
        realms=tuple(realms),
        owners=owners,
        constructions=(
            *(built(home, city) for home in homes),
            *(built(squares[1], work) for squares in list(land.values())[::2]),
        ),
        battles=(_front(board, land),),
        layout=setup.layout,
        landmarks=scene.landmarks_of(setup.places),
        looks=looks_of(rules, lambda kind: capitalised(name.text) if (name := name_of(kind, rules)).typed else ""),
    )
    if not shown.is_listed:  # names would be too small to read
        shown = replace(shown, landmarks=tuple(replace(mark, name="") for mark in shown.landmarks))
    return shown if rules.has_challenges else _on_the_march(shown, land, rules)


def _built(rules: Ruleset, square: int, kind: ConstructionKind) -> scene.Construction:
    return scene.Construction(square, sign_key(kind), is_home=kind is ConstructionKind.CITY, icon=icon_of(kind, rules))


def _grown(board: Board, homes: Sequence[int]) -> list[list[int]]:
    """Each realm takes the nearest free land in turn. Its home is first."""
    realms, free = [[home] for home in homes], set(board.land) - set(homes)
    while len(free) > (1 - HELD_SHARE) * len(board.land):
        for squares in realms:
            squares.append(min(free, key=lambda square: (board.distance(squares[0], square), square)))
            free.remove(squares[-1])
    return realms


def _front(board: Board, land: dict[str, list[int]]) -> int:
    """The held place that is nearest to all the homes, and has nothing built on it."""
    homes = [squares[0] for squares in land.values()]
    edges = (squares[-1] for squares in land.values())
    return min(edges, key=lambda square: sum(board.distance(home, square) for home in homes))


def _on_the_march(shown: scene.Scene, land: dict[str, list[int]], rules: Ruleset) -> scene.Scene:
    """Each main banner heads from its realm's edge towards the battle."""
    board, (battle,), main = shown.board, shown.battles, rules.main_banner
    banners, arrows = [], []
    for realm, squares in land.items():
        route = [squares[-1]]
        for _step in range(rules.banners[main].budget):
            onward = board.land.intersection(board.neighbours[route[-1]]) - {*route}
            if onward and board.distance(route[-1], battle) > 1:
                route.append(min(sorted(onward), key=partial(board.distance, battle)))
        banners.append(scene.Banner(route[0], realm, sign_key(main)))
        arrows += [scene.Arrow(realm, tuple(route))] if route[1:] else []
    return replace(shown, banners=tuple(banners), arrows=tuple(arrows))
