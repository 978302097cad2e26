"""A map being edited. It travels in its page's form, as text, and replaces the league's only when saved."""

from typing import Any

from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from estandarte.campaign.board import Board
from estandarte.campaign.state import PlaceDetails
from estandarte.cartography.layout import Layout
from estandarte.cartography.map_review import review_map
from estandarte.formats.positions import write_squares
from estandarte.formats.text import excerpt
from estandarte.web.league import scenes
from estandarte.web.league.citations import rejection_of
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

    @property
    def as_text(self) -> dict[str, str]:
        homes = (f"{home} {self.given[home].name}" if home in self.given else str(home) for home in self.homes)
        return {"terrain": "\n".join(self.board.rows), "homes": "\n".join(homes)}

    @property
    def version(self) -> str:
        given = sorted((home, seat.pk) for home, seat in self.given.items())
        return version_of(self.board, self.homes, given, sorted(self.places.items()), self.layout)

    def with_homes(self, homes: tuple[int, ...]) -> "MapDraft":
        """Whoever had been given a home gets the nearest of the new ones, while they last."""
        on_the_map = [home for home in self.given if home in self.board.squares]
        nearest_first = sorted((self.board.distance(old, new), old, new) for old in on_the_map for new in homes)
        waiting, given = dict(self.given), {}
        for _distance, old, new in nearest_first:
            if old in waiting and new not in given:
                given[new] = waiting.pop(old)
        return replace(self, homes=homes, given=given)


def saved_map(viewer: LeagueViewer) -> MapDraft:
    seats = {seat.pk: seat for seat in viewer.seats}
    given = {home: seats[seat] for seat, home in given_homes(viewer.league).items() if seat in seats}
    return MapDraft(
        viewer.state.board, tuple(viewer.league.homes), given, viewer.state.places, layout_of(viewer.league)
    )


def review_context(viewer: LeagueViewer, draft: MapDraft) -> dict[str, Any]:
    """The drawing, and what `maps/_fairness.html` says of it."""
    review = review_map(draft.board, draft.homes, _("Map of %(league)s") % {"league": viewer.league.name})
    return {
        "map": scenes.svg(review.scene),
        "board": draft.board,
        "review": review,
        "fault": rejection_of(review.refusal, viewer.voice) if review.refusal else "",
        "starts": [(number, start, draft.given.get(start.home)) for number, start in review.starts.items()],
        "unreachable_squares": excerpt(write_squares(review.unreachable), 120),
    }
