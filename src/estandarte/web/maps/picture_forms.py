"""Uploading a picture of the map, and fitting a grid over it."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from estandarte.campaign.board import Board
from estandarte.cartography.geometry import check_layout
from estandarte.cartography.layout import LONGEST_SIDE, FittedGrid
from estandarte.cartography.painting import blank_board
from estandarte.cartography.svg import Point
from estandarte.formats.errors import BadInput
from estandarte.formats.maps.pictures import LIMITS, PictureCopies, read_picture
from estandarte.refusal import Refusal
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps.forms import BlankMapForm


class PictureForm(forms.Form):
    picture = forms.FileField(
        label=_("A picture of your map"),
        help_text=_("A PNG, JPEG or WebP of up to 25 MB and 50 megapixels. A photo taken from straight above will do."),
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        posted = request.method == "POST"
        super().__init__(request.POST if posted else None, request.FILES if posted else None)

    def clean_picture(self) -> PictureCopies:
        try:
            return read_picture(self.cleaned_data["picture"].read(LIMITS.file_bytes + 1))
        except BadInput as fault:
            raise forms.ValidationError(str(fault)) from None


def _pixel(label: Any) -> forms.FloatField:
    return forms.FloatField(label=label, min_value=-LONGEST_SIDE, max_value=LONGEST_SIDE)


class GridFitForm(BlankMapForm):
    """A grid, and where the middles of its first and last places lie. A league that has started keeps its grid."""

    first_x = _pixel(_("First place, from the left"))
    first_y = _pixel(_("First place, from the top"))
    last_x = _pixel(_("Last place, from the left"))
    last_y = _pixel(_("Last place, from the top"))

    board: Board  # once it is valid; all plain
    layout: FittedGrid

    def __init__(self, viewer: LeagueViewer, size: Point, data: Any) -> None:
        super().__init__(data)
        self.viewer, self.size = viewer, size
        if viewer.league.game:
            for name, value in _grid_fields(viewer.state.board).items():
                self.fields[name].disabled, self.fields[name].initial = True, value

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        data = self.cleaned_data
        self.board = replace(blank_board(data["columns"], data["rows"]), shape=data["shape"])
        first, last = (data["first_x"], data["first_y"]), (data["last_x"], data["last_y"])
        if last[0] <= first[0] or last[1] <= first[1]:
            raise forms.ValidationError(_("The second handle must lie below the first, and to its right."))
        self.layout = FittedGrid.between(self.board, self.size, first, last)
        try:
            check_layout(self.board, self.layout)
        except Refusal as refusal:
            self.add_error(None, str(rejection_of(refusal, self.viewer.voice)))


def fit_fields(board: Board, layout: FittedGrid) -> dict[str, object]:
    first, last = (layout.centre_of(board, end) for end in (1, board.squares[-1]))
    pixels = {"first_x": first[0], "first_y": first[1], "last_x": last[0], "last_y": last[1]}
    return _grid_fields(board) | {name: round(pixel, 1) for name, pixel in pixels.items()}


def _grid_fields(board: Board) -> dict[str, object]:
    return {"shape": board.shape.value, "columns": board.width, "rows": board.height}
