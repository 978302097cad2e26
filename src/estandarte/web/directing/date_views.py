"""Changing the calendar: a GET shows the dates that a choice would give, and a POST from that page makes the change."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from estandarte.campaign.state import State
from estandarte.narration.campaign.deadlines import coming_deadlines
from estandarte.web import clock
from estandarte.web.directing import actions
from estandarte.web.directing.date_forms import DateChange, HalfPlayedStartForm, StartForm
from estandarte.web.directing.date_preview import DateRow, new_dates
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_form, turn_back
from estandarte.web.half_played import positions
from estandarte.web.half_played.actions import start_from_positions
from estandarte.web.half_played.views import started_message
from estandarte.web.league.calendar_versions import calendar_version
from estandarte.web.league.pages import before_the_start, league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rejections import ActionRejected
from estandarte.web.signup.actions import start_version


@require_http_methods(["GET", "POST"])
@league_page(Access.DIRECTOR)
def change_dates(request: HttpRequest, viewer: LeagueViewer, kind: type[DateChange]) -> HttpResponse:
    desk = viewer.league.url("direct")
    if viewer.deadline is None:
        return turn_back(request, _("The season is over, so there are no dates to change."), desk)
    if request.method == "POST":
        form = kind(request.POST)
        if response := submit_form(
            request,
            form,
            lambda: actions.change_dates(viewer.actor(), form.command, sent_version(request)),
            done=lambda state: _done(viewer, form, state),
            then=desk,
        ):
            return response
    return _dates_page(request, viewer, kind, version=calendar_version(viewer.state))


@require_safe
@before_the_start
def start_dates(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    half_played = bool(positions.entered(viewer.league))
    return _dates_page(request, viewer, StartForm, version=start_version(viewer), half_played=half_played)


@require_http_methods(["GET", "POST"])
@before_the_start
def half_played_dates(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = HalfPlayedStartForm(request.POST or None)

    def start() -> str:
        number, first_day, weekday = (form.cleaned_data[name] for name in ("round", "first_day", "weekday"))
        start_from_positions(viewer.actor(), number, sent_version(request), first_day, weekday)
        return started_message(viewer, number)

    version = positions.start_version(viewer, positions.entered(viewer.league))
    return submit_form(request, form, start, done=str, then=viewer.league.url("direct")) or _dates_page(
        request, viewer, HalfPlayedStartForm, version=version
    )


def _done(viewer: LeagueViewer, form: DateChange, state: State) -> str:
    ahead = (each for each in coming_deadlines(state, clock.now()) if each.stage != "flight")
    return " ".join([str(form.done), *(f"{each.title}: {viewer.voice.moment(each.due)}." for each in ahead)])


def _dates_page(request: HttpRequest, viewer: LeagueViewer, kind: type[DateChange], **context: object) -> HttpResponse:
    given, now = request.POST or request.GET, clock.now()
    form = kind(given) if given.keys() & kind.base_fields else kind(initial=kind.usual(viewer.state, now))
    rows: list[DateRow] = []
    refusal = None
    if form.is_valid():
        try:
            rows = new_dates(viewer, form.command(now), now)
        except ActionRejected as rejection:
            refusal = rejection
    return render_page(request, viewer, "directing/dates.html", form=form, rows=rows, refusal=refusal, **context)
