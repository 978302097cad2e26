"""Generating, painting and importing a league's map."""

import secrets
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.campaign.board import LETTER_OF_TERRAIN, Board, Terrain
from estandarte.cartography.generate import generate_map
from estandarte.cartography.legend import legend
from estandarte.formats.errors import BadInput
from estandarte.formats.maps import Legend, LegendMark, MapImport, read_map
from estandarte.web.league import uploads
from estandarte.web.league.legacy import attempting
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps import drafts
from estandarte.web.maps.drafts import BlankForm, DraftForm, GeneratorForm, MapDraft

_MARK, _IGNORE = "mark:", "ignore"


@require_POST
@before_the_start
def new_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """The seed goes in the address, so the browser's Back returns to a map that was passed over."""
    if not (form := GeneratorForm(request.POST)).is_valid():
        return _editor(request, viewer, drafts.saved(viewer), generator=form)
    query = f"generals={form.cleaned_data['generals']}&seed={secrets.randbelow(10**6)}"
    return redirect(f"{viewer.league.url('generated_map')}?{query}")


@require_safe
@before_the_start
def generated_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    draft = drafts.saved(viewer)
    if (generator := GeneratorForm(request.GET)).is_valid():
        made = generate_map(generator.cleaned_data["generals"], generator.cleaned_data["seed"] or 0)
        draft = MapDraft(made.board, made.homes)
    return _editor(request, viewer, draft, generator=generator)


@before_the_start
def edit_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if request.method == "POST":
        return _edited(request, viewer)
    draft = drafts.saved(viewer)
    if "columns" in request.GET:
        if (blank := BlankForm(request.GET)).is_valid():
            row = LETTER_OF_TERRAIN[Terrain.PLAIN] * blank.cleaned_data["columns"]
            draft = MapDraft(Board((row,) * blank.cleaned_data["rows"]), ())
        return _editor(request, viewer, draft, blank=blank)
    return _editor(request, viewer, draft)


def _edited(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form, action = DraftForm(viewer, request.POST), request.POST.get("action")
    if not form.is_valid():
        if action == "redraw":
            return render_page(request, viewer, "maps/_redrawn.html", faults=form.errors)
        return _editor(request, viewer, getattr(form, "draft", None), form=form)
    draft, seen = form.draft, form.cleaned_data["seen"]
    if action == "redraw":
        return render_page(request, viewer, "maps/_redrawn.html", **drafts.appraisal(viewer, draft))
    if action == "save":
        with attempting(viewer, request, _("The map is saved.")) as attempt:
            drafts.save(viewer.league, draft, seen)
        if attempt.succeeded:
            return redirect(viewer.league.url("direct"))
        seen = drafts.stamp_of(viewer.league)
    return _editor(request, viewer, draft, form=DraftForm.showing(viewer, draft, seen))


def _editor(request: HttpRequest, viewer: LeagueViewer, draft: MapDraft | None, **forms: object) -> HttpResponse:
    """With no draft, the form's text could not be read, and there is nothing to draw."""
    league, saved = viewer.league, drafts.saved(viewer)
    shown = draft or saved
    signs = {sign.key: sign for sign in legend()}
    context = {
        "form": DraftForm.showing(viewer, shown, drafts.stamp_of(league)),
        "generator": GeneratorForm(initial={"generals": league.places}),
        "blank": BlankForm(initial={"columns": shown.board.width, "rows": shown.board.height}),
        "brushes": [
            (letter, signs[terrain].label, mark_safe(signs[terrain].svg))
            for terrain, letter in LETTER_OF_TERRAIN.items()
        ],
        "unsaved": draft != saved,
        **(drafts.appraisal(viewer, draft) if draft else {}),
    }
    return render_page(request, viewer, "maps/editor.html", **context | forms)


@before_the_start
def import_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = uploads.UploadForm(read_map, request)
    if form.is_valid():
        return redirect(viewer.league.url("match_map", form.keep(viewer.league)))
    return render_page(request, viewer, "maps/map_import.html", form=form)


class Match(NamedTuple):
    """A line of the legend. A tile that is looked through is no longer on the map, and has no mark."""

    field: str
    label: str
    chosen: str
    mark: LegendMark | None = None


@before_the_start
def match_map(request: HttpRequest, viewer: LeagueViewer, upload: str) -> HttpResponse:
    content, answers = uploads.kept(viewer.league, upload), _legend(request)
    try:
        found = read_map(content, answers)
    except BadInput as fault:  # such as when every tile is looked through
        messages.error(request, str(fault))
        found, answers = read_map(content), {}
    draft = drafts.settled(found.board, viewer.league.places) if found.board else None
    if draft and request.POST.get("action") == "continue":
        return _editor(request, viewer, draft)
    return render_page(
        request,
        viewer,
        "maps/map_match.html",
        found=found,
        matches=_matches(found, answers),
        terrains=drafts.terrain_choices(),
        **(drafts.appraisal(viewer, draft) if draft else {}),
    )


def _legend(request: HttpRequest) -> Legend:
    meanings: dict[object, Terrain | None] = {_IGNORE: None, **{terrain.value: terrain for terrain in Terrain}}
    return {
        name.removeprefix(_MARK): meanings[answer]
        for name, answer in request.POST.dict().items()
        if name.startswith(_MARK) and answer in meanings
    }


def _matches(found: MapImport, answers: Legend) -> list[Match]:
    marks = sorted(found.marks, key=lambda mark: mark.terrain is not None)
    shown = {mark.id for mark in marks}
    return [Match(_MARK + mark.id, mark.label, mark.terrain or "", mark) for mark in marks] + [
        Match(_MARK + key, _("tile %(id)s") % {"id": key}, _IGNORE)
        for key, terrain in answers.items()
        if terrain is None and key not in shown
    ]
