"""Where a league is kept: its set-up in its row until it starts, and then everything in its journal."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec
from django.utils.translation import gettext as _

from estandarte.campaign import engine
from estandarte.campaign.board import Board
from estandarte.campaign.draft import Command, Event
from estandarte.campaign.founding import Opening
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import PlaceDetails, State
from estandarte.cartography.layout import Layout
from estandarte.cartography.place_names import Naming
from estandarte.web.journal import Engine, Journal, Record
from estandarte.web.models import Footing, Game, League
from estandarte.web.rejections import ActionRejected

DEADLINE_JOB = "league.deadline"
HOUSEKEEPING_JOB = "site.housekeeping"  # named here, since an import brings it forward for its snapshots

MAP_FIELDS = ("terrain", "shape", "borders", "homes", "place_details", "layout", "picture")

LeagueRecord = Record[Command, Event]

journal: Journal[Opening, State, Command, Event] = Journal(
    "league",
    Engine(
        opening=Opening,
        state=State,
        command=engine.AnyCommand,
        event=engine.AnyEvent,
        begin=engine.begin,
        decide=engine.decide,
        fold=engine.fold,
    ),
    snapshot_each_chapter=True,
)


def game_of(league: League) -> Game:
    if league.game is None:
        raise ActionRejected(_("The league has not started yet."), code="not_started")
    return league.game


def board_of(league: League) -> Board:
    stored = {"rows": league.terrain.split(), "shape": league.shape, "borders": league.borders}
    return rules_of(league).fit(msgspec.convert(stored, Board))


def places_of(league: League) -> dict[int, PlaceDetails]:
    return msgspec.json.decode(league.place_details, type=dict[int, PlaceDetails])


def layout_of(league: League) -> Layout | None:
    return _decode_layout(league.layout)


@lru_cache(maxsize=16)  # the same value again finds its geometry without comparing every pin
def _decode_layout(text: str) -> Layout | None:
    layout: Layout | None = msgspec.json.decode(text, type=Layout | None)
    return layout


def naming_of(league: League) -> Naming:
    return msgspec.json.decode(league.naming, type=Naming)


def rules_of(league: League) -> Ruleset:
    return msgspec.json.decode(league.ruleset, type=Ruleset)


def opening_of(league: League) -> Opening:
    return Opening(board_of(league), rules_of(league), league.time_zone, places_of(league))


def given_homes(league: League) -> dict[int, int]:
    """The homes that are not to be drawn by lot, by the key of their seat."""
    given = Footing.objects.filter(seat__league=league).values_list("seat_id", "home")
    return {seat: home for seat, home in given if home and home in league.homes}


def set_map(
    league: League,
    board: Board,
    homes: tuple[int, ...],
    places: Mapping[int, PlaceDetails] | None = None,
    layout: Layout | None = None,
    picture: str = "",
) -> None:
    """Changes `MAP_FIELDS`, and leaves saving them to the caller."""
    league.terrain, league.homes = "\n".join(board.rows), list(homes)
    league.shape, league.borders = board.shape.value, [list(border) for border in board.borders]
    set_places(league, places or {})
    set_layout(league, layout)
    league.picture = picture


def set_layout(league: League, layout: Layout | None) -> None:
    league.layout = msgspec.json.encode(layout).decode()


def set_places(league: League, places: Mapping[int, PlaceDetails]) -> None:
    kept = {square: place for square, place in sorted(places.items()) if place != PlaceDetails()}
    league.place_details = msgspec.json.encode(kept).decode()


def set_naming(league: League, naming: Naming) -> None:
    league.naming = msgspec.json.encode(naming).decode()


def set_rules(league: League, rules: Ruleset) -> None:
    league.ruleset = msgspec.json.encode(rules).decode()


def general_id(seat_number: int) -> str:
    return f"g{seat_number}"
