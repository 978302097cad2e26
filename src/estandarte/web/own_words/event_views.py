"""Where a director announces an event for a round, or withdraws one."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from estandarte.web.forms.submitting import submit_button, submit_form, turn_back
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.own_words import actions
from estandarte.web.own_words.forms import EventForm


@league_page(Access.DIRECTOR)
def announce_event(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if viewer.state.season_over:
        return turn_back(request, _("The season is over."), viewer.league.url("direct_board"))
    form = EventForm(viewer, request.POST or None)
    return submit_form(
        request,
        form,
        lambda: actions.announce_event(viewer.actor(), form.command),
        done=_("The event is announced."),
        then=viewer.league.url("notice_board"),
    ) or render_page(request, viewer, "own_words/event_editor.html", form=form)


@require_POST
@league_page(Access.DIRECTOR)
def withdraw_event(request: HttpRequest, viewer: LeagueViewer, number: int) -> HttpResponse:
    return submit_button(
        request,
        lambda: actions.withdraw_event(viewer.actor(), number),
        done=_("The event is withdrawn."),
        then=viewer.league.url("direct_board"),
    )
