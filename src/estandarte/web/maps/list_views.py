"""Typing a list of territories, and editing it again."""

from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.campaign.board import Board, Shape
from estandarte.campaign.places import figures_of
from estandarte.campaign.state import PlaceDetails
from estandarte.cartography.homes import place_homes
from estandarte.formats.errors import BadInput
from estandarte.formats.maps import read_map
from estandarte.formats.maps.territories import write_list
from estandarte.formats.text import tidy
from estandarte.web.forms.fields import ParsedField
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_form
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps import actions
from estandarte.web.maps.drafts import MapDraft, saved_map
from estandarte.web.maps.forms import terrain_choices


class ListForm(forms.Form):
    def __init__(self, viewer: LeagueViewer, data: Any, text: str) -> None:
        super().__init__(data, initial={"territories": text})
        self.fields["territories"] = ParsedField(
            partial(_read_list, viewer),
            label=_("Territories, one on each line"),
            widget=forms.Textarea({"class": "long-list", "wrap": "off", "spellcheck": "false"}),
        )


@before_the_start
def edit_list(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    saved = saved_map(viewer)
    text = write_list(saved.board, saved.places, dict(terrain_choices(viewer.state.rules))) if saved.is_listed else ""
    form = ListForm(viewer, request.POST or None, text)
    return submit_form(
        request,
        form,
        lambda: actions.save_map(viewer.actor(), form.cleaned_data["territories"], sent_version(request)),
        done=_("The map is saved."),
        then=viewer.league.url("edit_map"),
    ) or render_page(request, viewer, "maps/list.html", form=form, saved=saved)


def _read_list(viewer: LeagueViewer, text: str) -> MapDraft:
    found = read_map(text, shape=Shape.REGIONS, rules=viewer.state.rules)
    if found.shape.is_grid:
        raise BadInput(_("This map has a shape of its own. Bring it in with “Import a map”."))
    if found.board is None:
        mark = found.unmatched[0]
        raise BadInput(_("Line %(line)d: %(mark)s is not a terrain.") % {"line": mark.row, "mark": mark.label})
    saved = saved_map(viewer)
    numbers = _new_numbers(saved, found.places) if saved.is_listed else {}
    places = dict(found.places)
    for old, new in numbers.items():
        if old in saved.places and tidy(saved.places[old].note) == places[new].note:  # the list shows it on one line
            places[new] = replace(places[new], note=saved.places[old].note)
    kept = {home: numbers[home] for home in saved.homes if numbers.get(home) in found.board.land}
    wanted = len(saved.homes) if kept and len(kept) == len(saved.homes) else viewer.league.places
    homes = _filled_up(found.board, places, tuple(kept.values()), wanted)
    return MapDraft(found.board, homes, {kept[home]: saved.given[home] for home in kept if home in saved.given}, places)


def _new_numbers(saved: MapDraft, places: dict[int, PlaceDetails]) -> dict[int, int]:
    """A territory is known by its name. A new name on the line of one that is gone is that one renamed."""
    before = {number: saved.places.get(number, PlaceDetails()).name or str(number) for number in saved.board.squares}
    free, numbers = {number: place.name for number, place in places.items()}, {}
    for old, name in before.items():
        if new := next((number for number, other in free.items() if other == name), None):
            numbers[old] = new
            del free[new]
    return numbers | {old: old for old in before if old not in numbers and old in free}


def _filled_up(board: Board, places: dict[int, PlaceDetails], homes: tuple[int, ...], wanted: int) -> tuple[int, ...]:
    if len(homes) >= wanted:
        return homes
    if wanted > len(board.land):
        message = _("The league has %(places)d places, and each needs a home. Territories on land: %(land)d.")
        raise BadInput(message % {"places": wanted, "land": len(board.land)})
    more = [home for home in place_homes(board, wanted, 0, figures_of(places)) if home not in homes]
    return (*homes, *more)[:wanted]
