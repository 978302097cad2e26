"""Importing a league's map: the upload, what it was taken for, and on to the editor."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from estandarte.campaign.board import Shape, Terrain
from estandarte.campaign.places import figures_of
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.homes import place_homes
from estandarte.formats.errors import BadInput
from estandarte.formats.maps import Legend, MapImport, read_map
from estandarte.formats.maps.legend import legend_rows
from estandarte.web.forms.submitting import submit_form
from estandarte.web.league import uploads
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps.drafts import MapDraft, review_context
from estandarte.web.maps.editor_views import editor_page
from estandarte.web.maps.forms import MapUploadForm, ShapeForm, terrain_choices

_MARK, _IGNORE = "mark:", "ignore"


@before_the_start
def import_map(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form, league = MapUploadForm(request, viewer.state.rules), viewer.league
    return submit_form(
        request,
        form,
        lambda: uploads.keep(league, form.content),
        then=lambda token: f"{league.url('match_map', token)}?shape={form.cleaned_data['shape']}",
    ) or render_page(request, viewer, "maps/map_import.html", form=form)


@before_the_start
def match_map(request: HttpRequest, viewer: LeagueViewer, upload: str) -> HttpResponse:
    rules = viewer.state.rules
    content, answers, shape = uploads.kept(viewer.league, upload), _legend(request, rules), _shape(request)
    try:
        found = read_map(content, answers, shape, rules)
    except BadInput as fault:  # such as when every tile is looked through
        messages.error(request, str(fault))
        try:
            found, answers = read_map(content, shape=shape, rules=rules), {}
        except BadInput:  # the address has lost the shape that it was sent with
            return redirect(viewer.league.url("import_map"))
    draft = _with_homes(found, viewer.league.places)
    if draft and request.POST.get("action") == "continue":
        return editor_page(request, viewer, draft)
    return render_page(
        request,
        viewer,
        "maps/map_match.html",
        found=found,
        shape_form=ShapeForm(initial={"shape": found.shape}) if found.format in ("text", "workbook") else None,
        legend_rows=legend_rows(found, answers),
        terrains=terrain_choices(rules),
        **(review_context(viewer, draft) if draft else {}),
    )


def _with_homes(found: MapImport, wanted: int) -> MapDraft | None:
    """As many homes as fit. The page says so if they are too few."""
    if (board := found.board) is None:
        return None
    homes = place_homes(board, min(wanted, len(board.land)), 0, figures_of(found.places))
    return MapDraft(board, homes, places=found.places)


def _shape(request: HttpRequest) -> Shape:
    said = request.POST.get("shape") or request.GET.get("shape")
    return next((shape for shape in Shape if shape == said), Shape.SQUARE)


def _legend(request: HttpRequest, rules: Ruleset) -> Legend:
    meanings: dict[object, Terrain | None] = {_IGNORE: None, **{terrain.value: terrain for terrain in rules.terrains}}
    return {
        name.removeprefix(_MARK): meanings[answer]
        for name, answer in request.POST.dict().items()
        if name.startswith(_MARK) and answer in meanings
    }
