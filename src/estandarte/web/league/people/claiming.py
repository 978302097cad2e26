"""The page behind a one-time link."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from estandarte.web.errors import error_page
from estandarte.web.league import claims
from estandarte.web.league.forms import SeatForm
from estandarte.web.league.service import Declined
from estandarte.web.league.visits import user_of


def claim(request: HttpRequest, token: str) -> HttpResponse:
    if (link := claims.find(token)) is None:
        spent = _("That link has been used or replaced. Ask the director for another.")
        return error_page(request, 404, _("This link no longer works"), spent)
    league, seat, user = link.league, link.seat, user_of(request)
    form = SeatForm(request.POST or None, initial={"name": seat.name, "faction": seat.faction}) if seat else None
    if user and request.method == "POST" and (form is None or form.is_valid()):
        try:
            claims.use(link, user, **(form.cleaned_data if form else {}))
        except Declined as declined:
            messages.error(request, str(declined))
        else:
            messages.success(request, _("The seat is yours.") if seat else _("You are now a director."))
            return redirect(league.url() if seat else league.url("direct"))
    playing = seat and user and league.seats.filter(user=user, waiting=False).exists()
    context = {"league": league, "seat": seat, "form": form, "playing": playing}
    return render(request, "league/people/claim.html", context)
