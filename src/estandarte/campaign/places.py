"""Places with a name, a note, or Renown and income of their own.

These words belong to the map, and the director writes them. What players call their cities and banners is kept outside
the journal, like their own names, so that it can be deleted.
"""

from collections import defaultdict
from collections.abc import Mapping

from msgspec.structs import replace

from estandarte.campaign.board import Board
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import PlaceDetails, State
from estandarte.refusal import Refusal

MAX_NAME = 60
MAX_NOTE = 500
MAX_FIGURE = 1_000


def check_place(board: Board, square: int, place: PlaceDetails) -> None:
    if square not in board.squares:
        raise Refusal("off_map", square=square)
    if len(place.name) > MAX_NAME:
        raise Refusal("place_name_length", square=square, limit=MAX_NAME)
    if len(place.note) > MAX_NOTE:
        raise Refusal("place_note_length", square=square, limit=MAX_NOTE)
    if not (0 <= place.renown <= MAX_FIGURE and 0 <= place.income <= MAX_FIGURE):
        raise Refusal("place_figure_range", square=square, limit=MAX_FIGURE)
    if (place.renown or place.income) and square not in board.land:
        raise Refusal("place_figure_not_on_land", square=square)


def check_places(board: Board, places: Mapping[int, PlaceDetails]) -> None:
    for square, place in sorted(places.items()):
        check_place(board, square, place)


def figures_of(places: Mapping[int, PlaceDetails]) -> dict[int, PlaceDetails]:
    """The places that count in the rules, without their words."""
    return {
        square: PlaceDetails(renown=place.renown, income=place.income)
        for square, place in places.items()
        if place.renown or place.income
    }


def places_held(state: State) -> defaultdict[str, list[PlaceDetails]]:
    """By holder, those that count in the rules."""
    held = defaultdict(list)
    for square, place in state.places.items():
        if (place.renown or place.income) and square in state.owners:
            held[state.owners[square]].append(place)
    return held


def cities(state: State) -> set[int]:
    """The finished cities and other settlements."""
    kinds = state.rules.constructions_with[ConstructionTrait.SETTLEMENT]
    return {square for square, built in state.constructions.items() if built.kind in kinds}


def cities_of(state: State, general: str) -> list[int]:
    """Those that the general holds, and so may name. Lowest first."""
    return sorted(square for square in cities(state) if state.owners[square] == general)


def update_place(draft: Draft, square: int, **changes: str | int) -> None:
    place = draft.state.places[square] = replace(draft.state.place(square), **changes)
    if place == PlaceDetails():
        del draft.state.places[square]


class PlaceNamed(Event, frozen=True, tag="place_named"):
    square: int
    name: str

    def record(self, draft: Draft) -> None:
        update_place(draft, self.square, name=self.name)


class PlaceAnnotated(Event, frozen=True, tag="place_annotated"):
    square: int
    note: str

    def record(self, draft: Draft) -> None:
        update_place(draft, self.square, note=self.note)


class DescribePlace(Command, frozen=True, tag="describe_place"):
    """Give any square its name and note on the map, at any time. An empty text takes the old one away."""

    square: int
    name: str
    note: str = ""

    def decide(self, draft: Draft) -> None:
        before = draft.state.place(self.square)
        after = replace(before, name=self.name.strip(), note=self.note.strip())
        check_place(draft.state.board, self.square, after)
        if after.name != before.name:
            draft.emit(PlaceNamed(self.square, after.name, rule=Rule.CORRECTIONS))
        if after.note != before.note:
            draft.emit(PlaceAnnotated(self.square, after.note, rule=Rule.CORRECTIONS))


def under(rules: Ruleset, places: Mapping[int, PlaceDetails]) -> dict[int, PlaceDetails]:
    """A map's places in a league with these rules. Without resources, none gives income."""
    if rules.has_resources:
        return dict(places)
    unpaid = {square: replace(place, income=0) for square, place in places.items()}
    return {square: place for square, place in unpaid.items() if place != PlaceDetails()}
