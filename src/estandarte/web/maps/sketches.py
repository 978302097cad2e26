"""The sketch that the regions' editor works on: the one that is stored, or else a copy of the league's own map."""

import msgspec
from django.utils.translation import gettext as _
from msgspec import Struct
from msgspec.structs import replace

from estandarte.cartography.layout import PinnedRegions
from estandarte.cartography.sketch import Sketch
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps.drafts import MapDraft, saved_map
from estandarte.web.models import League, MapSketch
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import version_of

UNDO_STEPS = 20


class OpenSketch(Struct, frozen=True):
    sketch: Sketch
    picture: str
    map_version: str
    earlier: tuple[str, ...] = ()

    @property
    def version(self) -> str:
        return version_of(self.sketch)

    def then(self, sketch: Sketch) -> "OpenSketch":
        """As a step that Undo takes back."""
        if sketch == self.sketch:
            return self
        return replace(self, sketch=sketch, earlier=(*self.earlier, _text(self.sketch))[-UNDO_STEPS:])

    def undone(self) -> "OpenSketch":
        return replace(self, sketch=_sketch(self.earlier[-1]), earlier=self.earlier[:-1]) if self.earlier else self

    def draft(self, viewer: LeagueViewer) -> MapDraft:
        sketch, seats = self.sketch, {seat.pk: seat for seat in viewer.seats}
        if not sketch.regions:
            raise ActionRejected(_("There are no regions yet. Tap once inside each one."))
        given = {number: seats[region.owner] for number, region in sketch.numbered.items() if region.owner in seats}
        board = sketch.board(viewer.state.rules)
        return MapDraft(board, sketch.homes, given, sketch.places, sketch.layout, self.picture)

    def store(self, league: League) -> None:
        fields = {"picture": self.picture, "map_version": self.map_version, "earlier": list(self.earlier)}
        MapSketch.objects.update_or_create(league=league, defaults={"text": _text(self.sketch), **fields})


def find_sketch(viewer: LeagueViewer) -> OpenSketch | None:
    if row := MapSketch.objects.filter(league=viewer.league).first():
        return OpenSketch(_sketch(row.text), row.picture, row.map_version, tuple(row.earlier))
    saved = saved_map(viewer)
    if not isinstance(saved.layout, PinnedRegions):
        return None
    sketch = Sketch.of(saved.board, saved.layout, saved.places)
    owners = {home: seat.pk for home, seat in saved.given.items()}
    regions = (
        replace(region, is_home=number in saved.homes, owner=owners.get(number))
        for number, region in sketch.numbered.items()
    )
    return OpenSketch(replace(sketch, regions=tuple(regions)), saved.picture, saved.version)


def open_sketch(viewer: LeagueViewer) -> OpenSketch:
    if (found := find_sketch(viewer)) is None:
        raise ActionRejected(_("There are no regions to edit. Begin with a picture of your map."))
    return found


def _text(sketch: Sketch) -> str:
    return msgspec.json.encode(sketch).decode()


def _sketch(text: str) -> Sketch:
    return msgspec.json.decode(text, type=Sketch)
