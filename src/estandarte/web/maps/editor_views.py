"""Generating, painting and importing a league's map."""

from functools import partial
from secrets import randbelow

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.campaign.board import LETTER_OF_TERRAIN, Terrain
from estandarte.cartography.generate import MIN_GENERALS, generate_map
from estandarte.cartography.homes import place_homes
from estandarte.cartography.legend import legend
from estandarte.cartography.painting import blank_board
from estandarte.formats.errors import BadInput
from estandarte.formats.maps import Legend, read_map
from estandarte.formats.maps.legend import legend_rows
from estandarte.web.forms.sent import sent_form, sent_version
from estandarte.web.forms.submitting import submit_form, try_form
from estandarte.web.league import uploads
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps import actions
from estandarte.web.maps.drafts import MapDraft, review_context, saved_map
from estandarte.web.maps.forms import BlankMapForm, GeneratorForm, MapForm, terrain_choices
from estandarte.web.models import Seat

_MARK, _IGNORE = "mark:", "ignore"


@require_POST
@before_the_start
def new_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """The seed goes in the address, so the browser's Back returns to a map that was passed over."""
    form, page = GeneratorForm(request.POST), viewer.league.url("generated_map")
    return try_form(
        request, form, lambda: redirect(f"{page}?generals={form.cleaned_data['generals']}&seed={randbelow(10**6)}")
    ) or _editor(request, viewer, saved_map(viewer), generator=form)


@require_safe
@before_the_start
def generated_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    draft = saved_map(viewer)
    if (generator := GeneratorForm(request.GET)).is_valid():
        made = generate_map(generator.cleaned_data["generals"], generator.cleaned_data["seed"] or 0)
        draft = MapDraft(made.board, made.homes)
    return _editor(request, viewer, draft, generator=generator)


@before_the_start
def edit_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if request.method == "POST":
        return _edited(request, viewer)
    draft = saved_map(viewer)
    if "columns" not in request.GET:
        return _editor(request, viewer, draft)
    if (blank := BlankMapForm(request.GET)).is_valid():
        draft = MapDraft(blank_board(**blank.cleaned_data), ())
    return _editor(request, viewer, draft, blank=blank)


def _edited(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form, action = MapForm(viewer, request.POST), request.POST.get("action")
    if not form.is_valid() or form.draft is None:
        if action == "redraw":
            return render_page(request, viewer, "maps/_redrawn.html", faults=form.errors)
        return _editor(request, viewer, form.draft, form=form)
    draft = form.draft
    if action == "redraw":
        return render_page(request, viewer, "maps/_redrawn.html", **review_context(viewer, draft))
    if action == "spread":
        _say_where_given_homes_went(request, [seat for _home, seat in form.cleaned_data["homes"] if seat], draft)
    save = partial(actions.save_map, viewer.actor(), draft, sent_version(request))
    done, then = _("The map is saved."), viewer.league.url("direct")
    if action == "save" and (saved := submit_form(request, form, save, done=done, then=then)):
        return saved
    return _editor(request, viewer, draft, form=MapForm(viewer, _fields(viewer, draft)))


def _say_where_given_homes_went(request: HttpRequest, owners: list[Seat], draft: MapDraft) -> None:
    if draft.given:
        homes = ", ".join(f"{seat.name} ({home})" for home, seat in draft.given.items())
        messages.info(request, _("Each home that you gave is now the nearest new one: %(homes)s.") % {"homes": homes})
    if left_out := ", ".join(seat.name for seat in owners if seat not in draft.given.values()):
        messages.warning(request, _("There are too few homes to keep one for: %(names)s.") % {"names": left_out})


def _fields(viewer: LeagueViewer, draft: MapDraft) -> dict[str, object]:
    return {**draft.as_text, "spread": len(draft.homes) if len(draft.homes) >= MIN_GENERALS else viewer.league.places}


def _editor(request: HttpRequest, viewer: LeagueViewer, draft: MapDraft | None, **forms: object) -> HttpResponse:
    """With no draft, the form's text could not be read, and there is nothing to draw."""
    saved = saved_map(viewer)
    shown = draft or saved
    signs = {sign.key: sign for sign in legend()}
    context = {
        "form": MapForm(viewer, initial=_fields(viewer, shown)),
        "generator": GeneratorForm(initial={"generals": viewer.league.places}),
        "blank": BlankMapForm(initial={"columns": shown.board.width, "rows": shown.board.height}),
        "brushes": [
            (letter, signs[terrain].label, mark_safe(signs[terrain].svg))
            for terrain, letter in LETTER_OF_TERRAIN.items()
        ],
        "saved": saved,
        "unsaved": draft != saved,
        "is_stale": sent_form(request).is_stale,
        **(review_context(viewer, draft) if draft else {}),
    }
    return render_page(request, viewer, "maps/editor.html", **context | forms)


@before_the_start
def import_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return uploads.upload_page(request, viewer, read_map, "maps/map_import.html", then="match_map")


@before_the_start
def match_map(request: HttpRequest, viewer: LeagueViewer, upload: str) -> HttpResponse:
    content, answers = uploads.kept(viewer.league, upload), _legend(request)
    try:
        found = read_map(content, answers)
    except BadInput as fault:  # such as when every tile is looked through
        messages.error(request, str(fault))
        found, answers = read_map(content), {}
    board, places = found.board, viewer.league.places
    draft = MapDraft(board, place_homes(board, min(places, len(board.land)), 0)) if board else None
    if draft and request.POST.get("action") == "continue":
        return _editor(request, viewer, draft)
    return render_page(
        request,
        viewer,
        "maps/map_match.html",
        found=found,
        legend_rows=legend_rows(found, answers),
        terrains=terrain_choices(),
        **(review_context(viewer, draft) if draft else {}),
    )


def _legend(request: HttpRequest) -> Legend:
    meanings: dict[object, Terrain | None] = {_IGNORE: None, **{terrain.value: terrain for terrain in Terrain}}
    return {
        name.removeprefix(_MARK): meanings[answer]
        for name, answer in request.POST.dict().items()
        if name.startswith(_MARK) and answer in meanings
    }
