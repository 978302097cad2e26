from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.retirement import actions
from estandarte.web.retirement.forms import DeleteLeagueForm


@require_POST
@league_page(Access.DIRECTOR, started=False)
def archive(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    done = _("The league is backed up and archived.")
    return submit_button(
        request, lambda: actions.archive(viewer.actor()), done=done, then=viewer.league.url("settings")
    )


@require_POST
@league_page(Access.DIRECTOR, started=False)
def reopen(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    done = _("The league is open again.")
    return submit_button(request, lambda: actions.reopen(viewer.actor()), done=done, then=viewer.league.url("direct"))


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.DIRECTOR, started=False)
def delete(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = DeleteLeagueForm(viewer.league, request.POST or None)
    return submit_form(
        request,
        form,
        lambda: actions.delete(viewer.actor()),
        done=_("The league has been deleted. The site’s administrator can restore it from its backup."),
        then=reverse("league:index"),
    ) or render_page(request, viewer, "retirement/delete.html", form=form)
