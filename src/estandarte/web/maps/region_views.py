"""Pinning regions on a picture. The page sends each edit as it is made, and draws what it is answered."""

from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from msgspec import UNSET
from msgspec.structs import asdict, replace

from estandarte.campaign.places import MAX_FIGURE, MAX_NAME, MAX_NOTE
from estandarte.cartography.sketch_edits import DescribeRegion, SketchEdit
from estandarte.formats.text import printable, tidy
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.pictures import backdrop_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps import actions
from estandarte.web.maps.drafts import fairness_context, saved_map
from estandarte.web.maps.forms import terrain_choices
from estandarte.web.maps.sketches import OpenSketch, open_sketch
from estandarte.web.rejections import ActionRejected


@require_POST
@before_the_start
def begin_regions(request: HttpRequest, viewer: LeagueViewer, digest: str) -> HttpResponse:
    then = viewer.league.url("edit_regions")
    return submit_button(request, lambda: actions.begin_sketch(viewer.actor(), digest), then=then)


@before_the_start
def edit_regions(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    league = viewer.league
    if request.POST.get("action") == "discard":
        return submit_button(
            request,
            lambda: actions.discard_sketch(viewer.actor()),
            done=_("Your changes are discarded. The league keeps its map."),
            then=league.url("choose_map"),
        )
    if request.method == "POST":
        return submit_button(
            request,
            lambda: actions.save_sketch(viewer.actor(), sent_version(request)),
            done=_("The map is saved."),
            then=league.url("direct"),
        )
    opened, version = open_sketch(viewer), saved_map(viewer).version
    return render_page(
        request,
        viewer,
        "maps/regions.html",
        shown=_shown(viewer, opened),
        backdrop=backdrop_of(league, opened.picture, opened.sketch.layout),
        size=opened.sketch.size,
        terrains=terrain_choices(viewer.state.rules),
        limits={"name": MAX_NAME, "note": MAX_NOTE, "figure": MAX_FIGURE},
        version=version,
        is_outdated=opened.map_version != version,
    )


@require_POST
@before_the_start
def sketch_edit(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """A refused edit is answered too, with the reason and the sketch as it stands."""
    refusal = ""
    try:
        _act(request, viewer)
    except ActionRejected as rejection:
        refusal = str(rejection)
    return JsonResponse(_shown(viewer, open_sketch(viewer)) | {"refusal": refusal})


def _act(request: HttpRequest, viewer: LeagueViewer) -> None:
    if "undo" in request.POST:
        actions.undo_sketch_edit(viewer.actor(), request.POST["undo"])
    elif "clear" in request.POST:
        actions.clear_sketch(viewer.actor())
    elif "look" not in request.POST:
        actions.edit_sketch(viewer.actor(), _read_edit(request.POST.get("edit", "")))


def _read_edit(text: str) -> SketchEdit:
    try:
        edit: SketchEdit = msgspec.json.decode(text, type=SketchEdit)
    except msgspec.DecodeError:
        raise ActionRejected(_("That change could not be read, and was left out.")) from None
    if not isinstance(edit, DescribeRegion):
        return edit
    name = edit.name if edit.name is UNSET else tidy(edit.name)
    return replace(edit, name=name, note=edit.note if edit.note is UNSET else printable(edit.note).strip())


def _shown(viewer: LeagueViewer, opened: OpenSketch) -> dict[str, Any]:
    sketch = opened.sketch
    shown = {
        "size": sketch.size,
        "picture": opened.picture,
        "version": opened.version,
        "can_undo": bool(opened.earlier),
    }
    if not sketch.regions:
        return shown | {"regions": [], "verdict": ""}
    draft, outlines, reshaped = opened.draft(viewer), sketch.outlines(), dict(sketch.reshaped)
    regions = [
        {
            **asdict(region.place),
            "pin": region.pin,
            "terrain": draft.board.terrain[number].value,
            "is_land": number in draft.board.land,
            "is_home": region.is_home,
            "owner": region.owner if number in draft.given else None,
            "outline": outlines[number],
            "is_reshaped": number in reshaped,
            "neighbours": draft.board.neighbours[number],
        }
        for number, region in sketch.numbered.items()
    ]
    verdict = render_to_string("maps/_fairness.html", {"league": viewer.league, **fairness_context(viewer, draft)})
    return shown | {"regions": regions, "verdict": verdict}
