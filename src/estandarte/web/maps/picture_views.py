"""The club's own picture: sending it, serving it, putting it under the map and taking it away."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import get_conditional_response, patch_cache_control
from django.utils.http import quote_etag
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from estandarte.formats.maps.pictures import COPIES
from estandarte.formats.photos import PHOTO_TYPE
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.pictures import kept_picture, picture_version
from estandarte.web.league.store import layout_of
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.maps import actions
from estandarte.web.maps.picture_forms import PictureForm

CACHED_SECONDS = 365 * 24 * 3600  # the address holds the digest, so what it gives never changes


@require_safe
@league_page(Access.READER, started=False)
def map_picture(request: HttpRequest, viewer: LeagueViewer, digest: str, copy: str) -> HttpResponse:
    """Only directors see a picture that is not under the map yet."""
    if copy not in COPIES or not (digest == viewer.league.picture or viewer.is_director):
        raise Http404
    found, tag = get_object_or_404(viewer.league.pictures, digest=digest), quote_etag(digest)
    response = get_conditional_response(request, etag=tag) or HttpResponse(
        bytes(getattr(found, copy)), content_type=PHOTO_TYPE
    )
    response["ETag"] = tag
    patch_cache_control(response, private=True, max_age=CACHED_SECONDS, immutable=True)
    return response


@league_page(Access.DIRECTOR, started=False)
def upload_picture(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form, league = PictureForm(request), viewer.league
    return submit_form(
        request,
        form,
        lambda: actions.keep_picture(viewer.actor(), form.cleaned_data["picture"]),
        then=lambda digest: league.url("use_picture", digest),
    ) or render_page(request, viewer, "maps/picture_upload.html", form=form, version=picture_version(league))


@league_page(Access.DIRECTOR, started=False)
def use_picture(request: HttpRequest, viewer: LeagueViewer, digest: str) -> HttpResponse:
    league, picture = viewer.league, kept_picture(viewer.league, digest)
    if request.method == "POST":
        return submit_button(
            request,
            lambda: actions.put_picture(viewer.actor(), digest, version=sent_version(request)),
            done=_("The picture is under the map."),
            then=league.url("map"),
        )
    return render_page(
        request,
        viewer,
        "maps/picture_use.html",
        picture=picture,
        can_replace=layout_of(league) is not None and league.picture != digest,
        version=picture_version(league),
    )


@require_POST
@league_page(Access.DIRECTOR, started=False)
def remove_picture(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return submit_button(
        request,
        lambda: actions.remove_picture(viewer.actor(), sent_version(request)),
        done=_("The picture is removed. The map now has drawn terrain."),
        then=viewer.league.url("map"),
    )
