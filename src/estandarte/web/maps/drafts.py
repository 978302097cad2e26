"""A map being edited. It travels in its page's form, as text, and replaces the league's only when saved."""

from typing import Annotated, Any, NamedTuple

import msgspec
from django.utils.translation import gettext as _
from msgspec import Meta, Struct
from msgspec.structs import replace

from estandarte.campaign.board import Board, Shape
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import PlaceDetails
from estandarte.cartography.geometry import check_layout
from estandarte.cartography.layout import Layout
from estandarte.cartography.map_review import review_map
from estandarte.cartography.scene import Scene, landmarks_of
from estandarte.formats.errors import BadInput
from estandarte.formats.positions import write_squares
from estandarte.formats.text import excerpt
from estandarte.narration.campaign import terms
from estandarte.refusal import Refusal
from estandarte.web.league import scenes
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.pictures import backdrop_of
from estandarte.web.league.signs import looks_of
from estandarte.web.league.store import given_homes, layout_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat
from estandarte.web.versions import version_of


class MapDraft(Struct, frozen=True):
    board: Board
    homes: tuple[int, ...]
    given: dict[int, Seat] = {}  # by home
    places: dict[int, PlaceDetails] = {}
    layout: Layout | None = None
    picture: str = ""  # its digest

    @property
    def is_listed(self) -> bool:
        return self.layout is None and not self.board.shape.is_grid

    @property
    def as_text(self) -> dict[str, str]:
        homes = (f"{home} {self.given[home].name}" if home in self.given else str(home) for home in self.homes)
        board = self.board
        carried = Carried(board.shape, board.width, board.borders, self.places, self.layout, self.picture)
        return {
            "terrain": "\n".join(board.rows),
            "homes": "\n".join(homes),
            "carried": msgspec.json.encode(carried).decode(),
        }

    @property
    def version(self) -> str:
        given = sorted((home, seat.pk) for home, seat in self.given.items())
        return version_of(self.board, self.homes, given, sorted(self.places.items()), self.layout, self.picture)

    def with_homes(self, homes: tuple[int, ...]) -> "MapDraft":
        """Whoever had been given a home gets the nearest of the new ones, while they last."""
        on_the_map = [home for home in self.given if home in self.board.squares]
        nearest_first = sorted((self.board.distance(old, new), old, new) for old in on_the_map for new in homes)
        waiting, given = dict(self.given), {}
        for _distance, old, new in nearest_first:
            if old in waiting and new not in given:
                given[new] = waiting.pop(old)
        return replace(self, homes=homes, given=given)


class Carried(Struct, frozen=True, omit_defaults=True):
    """What the editor does not change. It goes from page to page in a hidden field."""

    shape: Shape = Shape.SQUARE
    width: Annotated[int, Meta(ge=1)] = 1
    borders: tuple[tuple[int, int], ...] = ()
    places: dict[int, PlaceDetails] = {}
    layout: Layout | None = None
    picture: Annotated[str, Meta(pattern=r"^([0-9a-f]{64})?\Z")] = ""

    def draft_of(self, letters: Board, homes: tuple[int, ...], given: dict[int, Seat]) -> MapDraft:
        """On a grid that has grown or shrunk, a place keeps its row and its column."""
        if not self.shape.is_grid and (letters.width, letters.height) != (self.width, 1):
            message = _("Write one line, with a letter for each region. Regions: %(count)s.")
            raise BadInput(message % {"count": self.width})
        try:
            borders = () if self.shape.is_grid else Board.of_regions(letters.rows[0], self.borders).borders
            board = replace(letters, shape=self.shape, borders=borders)
            check_layout(board, self.layout)
        except Refusal:
            raise _damaged() from None
        positions = ((divmod(square - 1, self.width), place) for square, place in self.places.items())
        places = {
            board.square_at(column, row): place
            for (row, column), place in positions
            if column < board.width and 0 <= row < board.height
        }
        return MapDraft(board, homes, given, places, self.layout, self.picture)


def read_carried(text: str) -> Carried:
    try:
        return msgspec.json.decode(text or "{}", type=Carried)
    except msgspec.DecodeError:
        raise _damaged() from None


def _damaged() -> BadInput:
    return BadInput(_("This page's copy of the map is damaged. Open the editor again."))


class ListedTerritory(NamedTuple):
    number: int
    place: PlaceDetails
    terrain: str
    neighbours: list[str]
    is_home: bool


def _territories(draft: MapDraft, rules: Ruleset) -> list[ListedTerritory]:
    board, homes = draft.board, set(draft.homes)
    places = {region: draft.places.get(region, PlaceDetails()) for region in board.squares}
    return [
        ListedTerritory(
            region,
            place,
            terms.capitalised(terms.terrain(board.terrain[region], rules)),
            [places[other].name or str(other) for other in board.neighbours[region]],
            region in homes,
        )
        for region, place in places.items()
    ]


def saved_map(viewer: LeagueViewer) -> MapDraft:
    seats = {seat.pk: seat for seat in viewer.seats}
    given = {home: seats[seat] for seat, home in given_homes(viewer.league).items() if seat in seats}
    league, state = viewer.league, viewer.state
    return MapDraft(state.board, tuple(league.homes), given, state.places, layout_of(league), league.picture)


def review_context(viewer: LeagueViewer, draft: MapDraft) -> dict[str, Any]:
    """The drawing, and what `maps/_fairness.html` says of it."""
    context = fairness_context(viewer, draft)
    return context | {
        "map": "" if draft.is_listed else scenes.svg(context["review"].scene),
        "territories": _territories(draft, viewer.state.rules) if draft.is_listed else [],
    }


def fairness_context(viewer: LeagueViewer, draft: MapDraft) -> dict[str, Any]:
    title = _("Map of %(league)s") % {"league": viewer.league.name}
    blank = Scene(
        draft.board,
        title=title,
        layout=draft.layout,
        landmarks=landmarks_of(draft.places),
        looks=looks_of(viewer.state.rules),
        backdrop=backdrop_of(viewer.league, draft.picture, draft.layout),
    )
    review = review_map(blank, draft.homes)
    return {
        "board": draft.board,
        "review": review,
        "fault": rejection_of(review.refusal, viewer.voice) if review.refusal else "",
        "starts": [(number, start, draft.given.get(start.home)) for number, start in review.starts.items()],
        "unreachable_squares": excerpt(write_squares(review.unreachable), 120),
    }
