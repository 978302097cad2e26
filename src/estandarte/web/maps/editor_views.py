"""Generating and painting a league's map."""

from functools import partial
from secrets import randbelow
from typing import NamedTuple
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from estandarte.campaign.board import Shape
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import LEAGUE_HEIGHT, LEAGUE_WIDTH, MIN_GENERALS, generate_map
from estandarte.cartography.looks import sign_key
from estandarte.cartography.painting import blank_board
from estandarte.cartography.place_names import name_landmarks
from estandarte.web.forms.sent import sent_form, sent_version
from estandarte.web.forms.submitting import submit_form, try_form
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.signs import looks_of, signs_of
from estandarte.web.league.store import naming_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.league.wording import worded_for
from estandarte.web.maps import actions
from estandarte.web.maps.drafts import MapDraft, review_context, saved_map
from estandarte.web.maps.forms import BlankMapForm, GeneratorForm, MapForm
from estandarte.web.models import MapSketch, Seat


@require_safe
@before_the_start
def choose_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    saved = saved_map(viewer)
    shape = saved.board.shape if saved.board.shape.is_grid else Shape.SQUARE
    generated = {"generals": viewer.league.places, "shape": shape.value, "seed": randbelow(10**6)}
    return render_page(
        request,
        viewer,
        "maps/choose.html",
        saved=saved,
        generated=urlencode(generated),
        has_sketch=MapSketch.objects.filter(league=viewer.league).exists(),
        **review_context(viewer, saved),
    )


@require_POST
@before_the_start
def new_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """The seed goes in the address, so the browser's Back returns to a map that was passed over."""
    form, seed = GeneratorForm(request.POST), {"seed": randbelow(10**6)}
    page = viewer.league.url("generated_map")
    return try_form(request, form, lambda: redirect(f"{page}?{urlencode(form.cleaned_data | seed)}")) or editor_page(
        request, viewer, saved_map(viewer), generator=form
    )


@require_safe
@before_the_start
def generated_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    draft = saved_map(viewer)
    if (generator := GeneratorForm(request.GET)).is_valid():
        asked = generator.cleaned_data
        made = generate_map(asked["generals"], asked["seed"] or 0, asked["shape"])
        landmarks = name_landmarks(made.board, made.homes, naming_of(viewer.league))
        draft = MapDraft(made.board, made.homes, places=landmarks, layout=made.layout)
    return editor_page(request, viewer, draft, generator=generator)


@before_the_start
def edit_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if request.method == "POST":
        return _edited(request, viewer)
    draft = saved_map(viewer)
    if "columns" not in request.GET:
        return editor_page(request, viewer, draft)
    if (blank := BlankMapForm(request.GET)).is_valid():
        asked = blank.cleaned_data
        draft = MapDraft(replace(blank_board(asked["columns"], asked["rows"]), shape=asked["shape"]), ())
    return editor_page(request, viewer, draft, blank=blank)


def _edited(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form, action = MapForm(viewer, request.POST), request.POST.get("action")
    if not form.is_valid() or form.draft is None:
        if action == "redraw":
            return render_page(request, viewer, "maps/_redrawn.html", faults=form.errors)
        return editor_page(request, viewer, form.draft, form=form)
    draft = form.draft
    if action == "redraw":
        return render_page(request, viewer, "maps/_redrawn.html", **review_context(viewer, draft))
    if action == "spread":
        _say_where_given_homes_went(request, [seat for _home, seat in form.cleaned_data["homes"] if seat], draft)
    save = partial(actions.save_map, viewer.actor(), draft, sent_version(request))
    done, then = _("The map is saved."), viewer.league.url("direct")
    if action == "save" and (saved := submit_form(request, form, save, done=done, then=then)):
        return saved
    return editor_page(request, viewer, draft, form=MapForm(viewer, _fields(viewer, draft)))


def _say_where_given_homes_went(request: HttpRequest, owners: list[Seat], draft: MapDraft) -> None:
    if draft.given:
        homes = ", ".join(f"{seat.name} ({home})" for home, seat in draft.given.items())
        messages.info(request, _("Each home that you gave is now the nearest new one: %(homes)s.") % {"homes": homes})
    if left_out := ", ".join(seat.name for seat in owners if seat not in draft.given.values()):
        messages.warning(request, _("There are too few homes to keep one for: %(names)s.") % {"names": left_out})


def _fields(viewer: LeagueViewer, draft: MapDraft) -> dict[str, object]:
    return {**draft.as_text, "spread": len(draft.homes) if len(draft.homes) >= MIN_GENERALS else viewer.league.places}


class Brush(NamedTuple):
    letter: str
    label: str
    drawing: SafeString
    colour: str
    is_land: bool


def _brushes(rules: Ruleset) -> list[Brush]:
    signs, colours = signs_of(rules), {look.key: look.colour or "" for look in looks_of(rules)}
    rows = ((signs[sign_key(terrain)], row) for terrain, row in rules.terrains.items())
    return [
        Brush(row.letter, sign.label, mark_safe(sign.svg), colours.get(sign.key, ""), row.going.surface == "land")
        for sign, row in rows
    ]


def editor_page(request: HttpRequest, viewer: LeagueViewer, draft: MapDraft | None, **forms: object) -> HttpResponse:
    """With no draft, the form's text could not be read, and there is nothing to draw."""
    saved = saved_map(viewer)
    shown = draft or saved
    grid = shown.board if shown.board.shape.is_grid else blank_board(LEAGUE_WIDTH, LEAGUE_HEIGHT)
    context = {
        "form": MapForm(viewer, initial=_fields(viewer, shown)),
        "generator": GeneratorForm(initial={"generals": viewer.league.places, "shape": grid.shape}),
        "blank": BlankMapForm(initial={"columns": grid.width, "rows": grid.height, "shape": grid.shape}),
        "brushes": _brushes(viewer.state.rules),
        "saved": saved,
        "unsaved": draft != saved,
        "is_stale": sent_form(request).is_stale,
        **(review_context(viewer, draft) if draft else {}),
    }
    with worded_for(shown.board.shape, format_id=viewer.league.format):  # which may not be the league's yet
        return render_page(request, viewer, "maps/editor.html", **context | forms)
