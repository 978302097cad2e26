"""The map editor's forms."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from msgspec.structs import replace

from estandarte.campaign.board import GRID_SHAPES, MAX_SQUARES, Shape, Terrain
from estandarte.campaign.places import figures_of
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.homes import place_homes
from estandarte.cartography.painting import painted
from estandarte.formats.errors import BadInput
from estandarte.formats.maps import read_map
from estandarte.formats.maps.editor_text import read_homes, read_terrain
from estandarte.formats.maps.legend import check_squares
from estandarte.formats.positions import read_squares
from estandarte.formats.text import excerpt
from estandarte.narration.campaign import terms
from estandarte.refusal import Refusal
from estandarte.web.forms.fields import ParsedField
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.form_fields import generals_field
from estandarte.web.league.uploads import UploadForm
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps.drafts import MapDraft, read_carried
from estandarte.web.models import Seat
from estandarte.web.models.accounts import name_key
from estandarte.web.versions import version_of

_SHAPE_LABELS = {
    Shape.SQUARE: pgettext_lazy("a map's shape", "Squares"),
    Shape.HEX_ROWS_ODD: _("Hexagons, pointed tops"),
    Shape.HEX_ROWS_EVEN: _("Hexagons, pointed tops, first row further right"),
    Shape.HEX_COLUMNS_ODD: _("Hexagons, flat tops"),
    Shape.HEX_COLUMNS_EVEN: _("Hexagons, flat tops, first column lower"),
    Shape.REGIONS: _("A list of territories"),
}
# An import asks which lines are shifted on its next page, beside the drawing.
MAIN_GRIDS = (Shape.SQUARE, Shape.HEX_ROWS_ODD, Shape.HEX_COLUMNS_ODD)


def shape_field(shapes: Iterable[Shape], labels: Mapping[Shape, Any] = _SHAPE_LABELS) -> forms.TypedChoiceField:
    """An address from before there were shapes names none, and means squares."""
    choices = [(shape.value, labels[shape]) for shape in shapes]
    label = pgettext_lazy("of a map", "Made of")
    return forms.TypedChoiceField(label=label, choices=choices, coerce=Shape, required=False, empty_value=Shape.SQUARE)


def terrain_choices(rules: Ruleset) -> list[tuple[str, str]]:
    return [(terrain.value, terms.capitalised(terms.terrain(terrain, rules))) for terrain in rules.terrains]


class MapForm(forms.Form):
    homes = ParsedField(
        read_homes,
        label=_("Homes, one on each line"),
        help_text=_("The number of the square and, to give it to someone, their name."),
        required=False,
        widget=forms.Textarea({"spellcheck": "false"}),
    )
    squares = ParsedField(
        read_squares, label=_("Squares to paint"), help_text=_("For example: 12 13 20-25"), required=False
    )
    spread = generals_field(_("Number of homes"))
    carried = ParsedField(read_carried, required=False, widget=forms.HiddenInput)

    def __init__(self, viewer: LeagueViewer, data: Any = None, initial: dict[str, Any] | None = None) -> None:
        super().__init__(data, initial=initial, use_required_attribute=False)
        self.viewer, rules = viewer, viewer.state.rules
        letters = (
            _("%(letter)s for %(terrain)s") % {"letter": row.letter, "terrain": terms.terrain(terrain, rules)}
            for terrain, row in rules.terrains.items()
        )
        self.fields["terrain"] = ParsedField(
            partial(read_terrain, rules=rules),
            label=_("Terrain, a letter for each square"),
            help_text=_("Write %(letters)s.") % {"letters": terms.listed(letters)},
            widget=forms.Textarea(
                {"class": "grid-text", "wrap": "off", "spellcheck": "false", "autocapitalize": "off"}
            ),
        )
        self.fields["paint"] = forms.ChoiceField(
            label=_("Paint them as"), choices=terrain_choices(rules), required=False
        )
        self.draft: MapDraft | None = None  # once its text has been read
        self.fields["spread"].required = self.data.get("action") == "spread"

    def clean_homes(self) -> list[tuple[int, Seat | None]]:
        seats = {name_key(seat.name): seat for seat in self.viewer.seats}
        homes: list[tuple[int, Seat | None]] = []
        for home, name in self.cleaned_data["homes"]:
            seat = seats.pop(name_key(name), None) if name else None
            if name and seat is None:
                message = _("“%(name)s” has not signed up, or already has another home.")
                raise forms.ValidationError(message % {"name": excerpt(name)})
            homes.append((home, seat))
        return homes

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        given = {home: seat for home, seat in data["homes"] if seat}
        homes = tuple(home for home, _seat in data["homes"])
        try:
            self.draft = data["carried"].draft_of(data["terrain"], homes, given)
        except BadInput as fault:
            self.add_error("terrain", str(fault))
            return
        try:
            rows = painted(data["terrain"], data["squares"], Terrain.of(data["paint"] or Terrain.PLAIN)).rows
            self.draft = replace(self.draft, board=replace(self.draft.board, rows=rows))
            if self.data.get("action") == "spread":
                seed = int(version_of(homes), 16)  # so that asking again gives another arrangement
                spread = place_homes(self.draft.board, data["spread"], seed, figures_of(self.draft.places))
                self.draft = self.draft.with_homes(spread)
        except Refusal as refusal:
            field = "squares" if refusal.code == "off_map" else "spread"
            self.add_error(field, str(rejection_of(refusal, self.viewer.voice)))


class GeneratorForm(forms.Form):
    generals = generals_field(_("Generals"))
    shape = shape_field(Shape, _SHAPE_LABELS | {Shape.REGIONS: pgettext_lazy("a map's shape", "Regions")})
    seed = forms.IntegerField(required=False, min_value=0, max_value=10**9, widget=forms.HiddenInput)


class ShapeForm(forms.Form):
    shape = shape_field(GRID_SHAPES)


class MapUploadForm(UploadForm):
    shape = shape_field((*MAIN_GRIDS, Shape.REGIONS))
    field_order = ["shape"]

    def __init__(self, request: HttpRequest, rules: Ruleset) -> None:
        super().__init__(lambda content: read_map(content, shape=self.cleaned_data["shape"], rules=rules), request)


class BlankMapForm(ShapeForm):
    columns = forms.IntegerField(label=_("Columns"), min_value=2, max_value=MAX_SQUARES // 2)
    rows = forms.IntegerField(label=_("Rows"), min_value=2, max_value=MAX_SQUARES // 2)

    def __init__(self, data: Any = None, initial: dict[str, Any] | None = None) -> None:
        super().__init__(data, initial=initial, auto_id="blank_%s")  # the generator's form has a shape too

    def clean(self) -> None:
        try:
            check_squares(self.cleaned_data.get("columns", 0), self.cleaned_data.get("rows", 0))
        except BadInput as fault:
            self.add_error("columns", str(fault))
