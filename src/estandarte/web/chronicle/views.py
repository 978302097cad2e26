"""The director's editor. The chronicle is read in its round's history."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from estandarte.web.chronicle import actions
from estandarte.web.chronicle.forms import ChronicleForm
from estandarte.web.chronicle.round_chronicle import RoundChronicle
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.site.requests import reader_language


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.DIRECTOR)
def edit(request: HttpRequest, viewer: LeagueViewer, round_number: int) -> HttpResponse:
    chronicle, page = RoundChronicle(viewer, round_number), viewer.league.url("chronicle", round_number)
    if not chronicle.close:
        raise Http404
    actor, version = viewer.actor(), sent_version(request)
    if "discard" in request.POST:
        discard = partial(actions.discard_chronicle, actor, round_number, version)
        return submit_button(request, discard, done=_("The chronicle is the draft again."), then=page)
    saved = {"headline": chronicle.text.headline, "body": chronicle.text.body()}
    form = ChronicleForm(request.POST or None, initial=saved)
    return submit_form(
        request,
        form,
        lambda: actions.publish_chronicle(actor, round_number, form.text, reader_language(), version),
        done=_("The chronicle is published."),
        then=page,
    ) or render_page(request, viewer, "chronicle/edit.html", round=chronicle, form=form)
