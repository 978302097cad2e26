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
from estandarte.formats.maps import Legend, MapImport, Mark, read_map
from estandarte.web.league.setup import map_drafts, uploads
from estandarte.web.league.setup.map_drafts import BlankForm, DraftForm, GeneratorForm, MapDraft
from estandarte.web.league.setup.pages import before_the_start
from estandarte.web.league.visits import Visit

_MARK, _IGNORE = "mark:", "ignore"


@require_POST
@before_the_start
def new_map(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The seed goes in the address, so the browser's Back returns to a map that was passed over."""
    if not (form := GeneratorForm(request.POST)).is_valid():
        return _editor(request, visit, map_drafts.saved(visit), generator=form)
    query = f"generals={form.cleaned_data['generals']}&seed={secrets.randbelow(10**6)}"
    return redirect(f"{visit.league.url('generated_map')}?{query}")


@require_safe
@before_the_start
def generated_map(request: HttpRequest, visit: Visit) -> HttpResponse:
    draft = map_drafts.saved(visit)
    if (generator := GeneratorForm(request.GET)).is_valid():
        made = generate_map(generator.cleaned_data["generals"], generator.cleaned_data["seed"] or 0)
        draft = MapDraft(made.board, made.homes)
    return _editor(request, visit, draft, generator=generator)


@before_the_start
def edit_map(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method == "POST":
        return _edited(request, visit)
    draft = map_drafts.saved(visit)
    if "columns" in request.GET:
        if (blank := BlankForm(request.GET)).is_valid():
            row = LETTER_OF_TERRAIN[Terrain.PLAIN] * blank.cleaned_data["columns"]
            draft = MapDraft(Board((row,) * blank.cleaned_data["rows"]), ())
        return _editor(request, visit, draft, blank=blank)
    return _editor(request, visit, draft)


def _edited(request: HttpRequest, visit: Visit) -> HttpResponse:
    form, action = DraftForm(visit, request.POST), request.POST.get("action")
    if not form.is_valid():
        if action == "redraw":
            return visit.page(request, "league/setup/_redrawn.html", faults=form.errors)
        return _editor(request, visit, getattr(form, "draft", None), form=form)
    draft, seen = form.draft, form.cleaned_data["seen"]
    if action == "redraw":
        return visit.page(request, "league/setup/_redrawn.html", **map_drafts.appraisal(visit, draft))
    if action == "save":
        with visit.attempt(request, _("The map is saved.")) as attempt:
            map_drafts.save(visit.league, draft, seen)
        if attempt.succeeded:
            return redirect(visit.league.url("direct"))
        seen = map_drafts.stamp_of(visit.league)
    return _editor(request, visit, draft, form=DraftForm.showing(visit, draft, seen))


def _editor(request: HttpRequest, visit: Visit, draft: MapDraft | None, **forms: object) -> HttpResponse:
    """With no draft, the form's text could not be read, and there is nothing to draw."""
    league, saved = visit.league, map_drafts.saved(visit)
    shown = draft or saved
    signs = {sign.key: sign for sign in legend()}
    context = {
        "form": DraftForm.showing(visit, shown, map_drafts.stamp_of(league)),
        "generator": GeneratorForm(initial={"generals": league.places}),
        "blank": BlankForm(initial={"columns": shown.board.width, "rows": shown.board.height}),
        "brushes": [
            (letter, signs[terrain].label, mark_safe(signs[terrain].svg))
            for terrain, letter in LETTER_OF_TERRAIN.items()
        ],
        "unsaved": draft != saved,
        **(map_drafts.appraisal(visit, draft) if draft else {}),
    }
    return visit.page(request, "league/setup/map.html", 200, **context | forms)


@before_the_start
def import_map(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = uploads.UploadForm(read_map, request)
    if form.is_valid():
        return redirect(visit.league.url("match_map", form.keep(visit.league)))
    return visit.page(request, "league/setup/map_import.html", form=form)


class Match(NamedTuple):
    """A line of the legend. A tile that is looked through is no longer on the map, and has no mark."""

    field: str
    label: str
    chosen: str
    mark: Mark | None = None


@before_the_start
def match_map(request: HttpRequest, visit: Visit, upload: str) -> HttpResponse:
    content, answers = uploads.kept(visit.league, upload), _legend(request)
    try:
        found = read_map(content, answers)
    except BadInput as fault:  # such as when every tile is looked through
        messages.error(request, str(fault))
        found, answers = read_map(content), {}
    draft = map_drafts.settled(found.board, visit.league.places) if found.board else None
    if draft and request.POST.get("action") == "continue":
        return _editor(request, visit, draft)
    return visit.page(
        request,
        "league/setup/map_match.html",
        found=found,
        matches=_matches(found, answers),
        terrains=map_drafts.terrain_choices(),
        **(map_drafts.appraisal(visit, draft) if draft else {}),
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
