"""The director's places, and a general's names for their cities and banners."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from estandarte.narration.campaign import terms
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_form
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import naming_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models.accounts import name_key
from estandarte.web.names import actions
from estandarte.web.names.forms import NamesForm, PlaceForm, StyleForm
from estandarte.web.rejections import NotAllowed


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR, started=False)
def places(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = StyleForm(request.POST or None, initial={"style": naming_of(viewer.league).style.value})
    names, state = viewer.place_names, viewer.state
    squares = sorted(names.keys() | state.places.keys(), key=lambda square: (name_key(names.get(square, "")), square))
    return submit_form(
        request,
        form,
        lambda: actions.choose_style(viewer.actor(), form.cleaned_data["style"], sent_version(request)),
        done=_("Saved."),
        then=viewer.league.url("places"),
    ) or render_page(
        request,
        viewer,
        "names/places.html",
        form=form,
        version=actions.style_version(viewer),
        places=[(square, names.get(square, ""), state.place(square)) for square in squares],
    )


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR, started=False)
def place(request: HttpRequest, viewer: LeagueViewer, square: int) -> HttpResponse:
    state = viewer.state
    if square not in state.board.squares:
        raise Http404
    form = PlaceForm(viewer, square, request.POST or None)
    return submit_form(
        request,
        form,
        lambda: actions.describe_place(viewer.actor(), square, **form.cleaned_data, version=sent_version(request)),
        done=_("Saved."),
        then=f"{viewer.league.url('map')}?square={square}",
    ) or render_page(
        request,
        viewer,
        "names/place.html",
        form=form,
        version=actions.place_version(viewer, square),
        square=square,
        details=state.place(square),
        terrain=terms.terrain(state.board.terrain[square], state.rules),
        is_land=square in state.board.land,
    )


@require_http_methods(["GET", "POST"])
@league_page(Access.MEMBER)
def names(request: HttpRequest, viewer: LeagueViewer, general: str) -> HttpResponse:
    """A director can change anyone's, to take away a name that offends."""
    if general not in viewer.state.generals:
        raise Http404
    if general != viewer.me and not viewer.is_director:
        raise NotAllowed(_("You can name only the cities that you hold."))
    form = NamesForm(viewer, general, request.POST or None)
    return submit_form(
        request,
        form,
        lambda: actions.give_names(viewer.actor(general), *form.typed(), sent_version(request)),
        done=_("Saved."),
        then=viewer.league.url("general", general),
    ) or render_page(
        request, viewer, "names/names.html", form=form, version=actions.names_version(viewer, general), whose=general
    )
