"""Players from a sign-up sheet. Each gets an empty seat, to claim by its link."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from estandarte.campaign.board import MAX_GENERALS
from estandarte.formats.rosters import RosterPlayer, read_roster
from estandarte.formats.text import excerpt
from estandarte.web import clock
from estandarte.web.league import uploads
from estandarte.web.league.locked import require_unstarted
from estandarte.web.league.pages import before_the_start, render_page
from estandarte.web.league.seats import fill_places
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, Seat
from estandarte.web.models.accounts import name_key
from estandarte.web.rejections import ActionRejected
from estandarte.web.signup import actions as signup


def _longest(field: str) -> int:
    return Seat._meta.get_field(field).max_length or 0  # type: ignore[union-attr]


def seat_name(written: str) -> str:
    return excerpt(written, _longest("name"))


class Entrant(NamedTuple):
    seat: Seat  # unsaved, unless the league already has it
    written: str  # the name on the sheet


def entrants(league: League, players: Iterable[RosterPlayer]) -> list[Entrant]:
    """Namesakes are numbered in the sheet's order, so importing it again finds the same seats."""
    seats = {name_key(seat.name): seat for seat in league.seats.all()}
    shields = {seat.shield for seat in seats.values()}
    free_shields, named, found = (shield for shield in count() if shield not in shields), set(), []
    for player in players:
        name, numbers = seat_name(player.name), count(2)
        while name_key(name) in named:
            suffix = f" ({next(numbers)})"
            name = excerpt(player.name, _longest("name") - len(suffix)) + suffix
        named.add(name_key(name))
        seat = seats.get(name_key(name)) or Seat(
            league=league,
            name=name,
            faction=excerpt(player.faction or "", _longest("faction")),
            contact=player.email if player.email and len(player.email) <= _longest("contact") else "",
            shield=next(free_shields),
        )
        found.append(Entrant(seat, player.name))
    return found


def admit(league: League, found: Iterable[Entrant], make_room: bool) -> int:
    """Save the new seats of a league that the caller has locked, and say how many they are."""
    new, now = [entrant.seat for entrant in found if entrant.seat.pk is None], clock.now()
    if (total := league.seats.count() + len(new)) > MAX_GENERALS:
        raise ActionRejected(
            _("That would make %(total)d players, over the limit of %(limit)d.")
            % {"total": total, "limit": MAX_GENERALS}
        )
    for seat in new:
        seat.joined_at = now
    Seat.objects.bulk_create(new)
    if make_room and total > league.places:
        league.places = total
        league.save(update_fields=["places"])
    fill_places(league)
    return len(new)


@before_the_start
def import_roster(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = uploads.UploadForm(read_roster, request)
    if form.is_valid():
        return redirect(viewer.league.url("confirm_roster", form.keep(viewer.league)))
    return render_page(request, viewer, "signup/roster_import.html", form=form)


@before_the_start
def confirm_roster(request: HttpRequest, viewer: LeagueViewer, upload: str) -> HttpResponse:
    roster = read_roster(uploads.kept(viewer.league, upload))
    if request.method == "POST":
        with signup.locked(viewer.league) as league:
            require_unstarted(league)
            added = admit(league, entrants(league, roster.players), "make_room" in request.POST)
        uploads.forget(league)  # it holds addresses
        done = ngettext(
            "%(count)d seat is added. Send its player the link to claim it.",
            "%(count)d seats are added. Send each player the link to claim theirs.",
            added,
        )
        messages.success(request, done % {"count": added})
        return redirect(league.url("people"))
    found = entrants(viewer.league, roster.players)
    new = sum(entrant.seat.pk is None for entrant in found)
    context = {"roster": roster, "entrants": found, "new": new, "total": len(viewer.seats) + new}
    return render_page(request, viewer, "signup/roster_preview.html", **context)
