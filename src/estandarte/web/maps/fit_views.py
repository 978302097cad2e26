"""Fitting a grid over a picture. The fit is in the address, so a reload, Back or a new session finds it again."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from estandarte.campaign.board import Shape
from estandarte.cartography.layout import FittedGrid
from estandarte.cartography.painting import blank_board
from estandarte.cartography.place_lines import lines_on_picture
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_form
from estandarte.web.league.pages import before_the_start, league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.pictures import kept_picture, linked_backdrop, picture_version
from estandarte.web.league.store import layout_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps import actions
from estandarte.web.maps.drafts import MapDraft, saved_map
from estandarte.web.maps.editor_views import editor_page
from estandarte.web.maps.picture_forms import GridFitForm, fit_fields
from estandarte.web.models import MapPicture
from estandarte.web.rejections import ActionRejected
from estandarte.web.site.requests import is_htmx

FIRST_LINES = 12  # along the picture's longer side


@league_page(Access.DIRECTOR, started=False)
def fit_grid(request: HttpRequest, viewer: LeagueViewer, digest: str) -> HttpResponse:
    """Before the start it leads to the painter. Afterwards only the fit can change, and it is saved from here."""
    league, picture = viewer.league, kept_picture(viewer.league, digest)
    if league.game and not viewer.state.board.shape.is_grid:
        raise ActionRejected(_("Pins go with regions, and a fitted grid with squares or hexagons."))
    form = GridFitForm(viewer, picture.size, request.POST or request.GET or _first_fit(viewer, picture))
    if request.method == "POST" and (
        saved := submit_form(
            request,
            form,
            lambda: actions.put_picture(viewer.actor(), digest, form.layout, sent_version(request)),
            done=_("The picture is under the map."),
            then=league.url("map"),
        )
    ):
        return saved
    lines = mark_safe(lines_on_picture(form.board, form.layout)) if form.is_valid() else ""
    if is_htmx(request):
        return render_page(request, viewer, "maps/_fitted.html", form=form, lines=lines)
    return render_page(
        request,
        viewer,
        "maps/fit.html",
        form=form,
        lines=lines,
        picture=picture,
        backdrop=linked_backdrop(league, digest, picture.size),
        version=picture_version(league),
    )


@require_safe
@before_the_start
def paint_fitted(request: HttpRequest, viewer: LeagueViewer, digest: str) -> HttpResponse:
    """Adjusting the fit of the league's own grid keeps its terrain, homes and places."""
    form = GridFitForm(viewer, kept_picture(viewer.league, digest).size, request.GET)
    if not form.is_valid():
        return redirect(f"{viewer.league.url('fit_grid', digest)}?{urlencode(request.GET.dict())}")
    saved, board = saved_map(viewer), form.board
    draft = MapDraft(board, ())
    if saved.board.shape.is_grid and (saved.board.width, saved.board.height) == (board.width, board.height):
        draft = replace(saved, board=replace(saved.board, shape=board.shape))
    return editor_page(request, viewer, replace(draft, layout=form.layout, picture=digest))


def _first_fit(viewer: LeagueViewer, picture: MapPicture) -> dict[str, object]:
    board, layout, size = viewer.state.board, layout_of(viewer.league), picture.size
    if isinstance(layout, FittedGrid):
        return fit_fields(board, layout if layout.size == size else FittedGrid.covering(board, size))
    if not viewer.league.game:
        columns, rows = (max(2, round(FIRST_LINES * side / max(size))) for side in size)
        board = replace(blank_board(columns, rows), shape=Shape.HEX_ROWS_ODD)
    return fit_fields(board, FittedGrid.covering(board, size))
