"""A sign-up sheet: its upload, and a preview to confirm."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from estandarte.formats.rosters import read_roster
from estandarte.web.forms.submitting import submit_button
from estandarte.web.league import uploads
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat
from estandarte.web.roster import actions
from estandarte.web.roster.seats import seats_for
from estandarte.web.teams.sheets import unknown_teams


@before_the_start
def import_roster(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return uploads.upload_page(request, viewer, read_roster, "roster/import.html", then="confirm_roster")


@before_the_start
def confirm_roster(request: HttpRequest, viewer: LeagueViewer, upload: str) -> HttpResponse:
    roster = read_roster(uploads.kept(viewer.league, upload))
    if request.method == "POST":
        return submit_button(
            request,
            lambda: actions.import_roster(
                viewer.actor(), roster.players, "make_room" in request.POST, "add_teams" in request.POST
            ),
            done=_added,
            then=viewer.league.url("people"),
        )
    listed = seats_for(viewer.league, roster.players)
    new = sum(each.seat.pk is None for each in listed)
    rows = [(*each, player.team) for each, player in zip(listed, roster.players, strict=True)]
    context = {
        "roster": roster,
        "listed": rows,
        "new": new,
        "total": len(viewer.seats) + new,
        "unknown_teams": unknown_teams(viewer, roster.players),
        "gives_teams": any(team and not seat.team for seat, _written, team in rows),
    }
    return render_page(request, viewer, "roster/preview.html", **context)


def _added(seats: list[Seat]) -> str:
    if not seats:
        return _("Saved.")
    return ngettext(
        "%(count)d seat is added. Send its player the link to claim it.",
        "%(count)d seats are added. Send each player the link to claim theirs.",
        len(seats),
    ) % {"count": len(seats)}
