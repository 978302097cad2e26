"""The map editor's forms."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from estandarte.campaign.board import MAX_SQUARES, Terrain
from estandarte.cartography.homes import place_homes
from estandarte.cartography.painting import painted
from estandarte.formats.errors import BadInput
from estandarte.formats.maps.editor_text import read_homes, read_terrain
from estandarte.formats.maps.legend import check_squares
from estandarte.formats.positions import read_squares
from estandarte.formats.text import excerpt
from estandarte.narration.campaign import terms
from estandarte.refusal import Refusal
from estandarte.web.forms.fields import ParsedField
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.form_fields import generals_field
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps.drafts import MapDraft
from estandarte.web.models import Seat
from estandarte.web.models.accounts import name_key
from estandarte.web.versions import version_of


def terrain_choices() -> list[tuple[str, str]]:
    return [(terrain.value, terms.capitalised(terms.terrain(terrain))) for terrain in Terrain]


class MapForm(forms.Form):
    terrain = ParsedField(
        read_terrain,
        label=_("Terrain, a letter for each square"),
        help_text=_("Write . for plain, h for hill, f for forest, m for mountain and ~ for water."),
        widget=forms.Textarea({"class": "grid-text", "wrap": "off", "spellcheck": "false", "autocapitalize": "off"}),
    )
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
    paint = forms.ChoiceField(label=_("Paint them as"), choices=terrain_choices, required=False)
    spread = generals_field(_("Number of homes"))

    def __init__(self, viewer: LeagueViewer, data: Any = None, initial: dict[str, Any] | None = None) -> None:
        super().__init__(data, initial=initial, use_required_attribute=False)
        self.viewer = viewer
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
        self.draft = MapDraft(data["terrain"], homes, given)
        try:
            board = painted(data["terrain"], data["squares"], Terrain(data["paint"] or Terrain.PLAIN))
            self.draft = MapDraft(board, homes, given)
            if self.data.get("action") == "spread":
                seed = int(version_of(homes), 16)  # so that asking again gives another arrangement
                self.draft = self.draft.with_homes(place_homes(board, data["spread"], seed))
        except Refusal as refusal:
            field = "squares" if refusal.code == "off_map" else "spread"
            self.add_error(field, str(rejection_of(refusal, self.viewer.voice)))


class GeneratorForm(forms.Form):
    generals = generals_field(_("Generals"))
    seed = forms.IntegerField(required=False, min_value=0, max_value=10**9, widget=forms.HiddenInput)


class BlankMapForm(forms.Form):
    columns = forms.IntegerField(label=_("Columns"), min_value=2, max_value=MAX_SQUARES // 2)
    rows = forms.IntegerField(label=_("Rows"), min_value=2, max_value=MAX_SQUARES // 2)

    def clean(self) -> None:
        try:
            check_squares(self.cleaned_data.get("columns", 0), self.cleaned_data.get("rows", 0))
        except BadInput as fault:
            self.add_error("columns", str(fault))
