"""A sign-up sheet: its upload, and a preview to confirm."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import ngettext

from estandarte.formats.rosters import read_roster
from estandarte.web.forms.submitting import submit_button
from estandarte.web.league import uploads
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat
from estandarte.web.roster import actions
from estandarte.web.roster.seats import seats_for


@before_the_start
def import_roster(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return uploads.upload_page(request, viewer, read_roster, "roster/import.html", then="confirm_roster")


@before_the_start
def confirm_roster(request: HttpRequest, viewer: LeagueViewer, upload: str) -> HttpResponse:
    roster = read_roster(uploads.kept(viewer.league, upload))
    if request.method == "POST":
        return submit_button(
            request,
            lambda: actions.import_roster(viewer.actor(), roster.players, "make_room" in request.POST),
            done=_added,
            then=viewer.league.url("people"),
        )
    listed = seats_for(viewer.league, roster.players)
    new = sum(each.seat.pk is None for each in listed)
    context = {"roster": roster, "listed": listed, "new": new, "total": len(viewer.seats) + new}
    return render_page(request, viewer, "roster/preview.html", **context)


def _added(seats: list[Seat]) -> str:
    return ngettext(
        "%(count)d seat is added. Send its player the link to claim it.",
        "%(count)d seats are added. Send each player the link to claim theirs.",
        len(seats),
    ) % {"count": len(seats)}
