"""The page behind a one-time link."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from estandarte.web.league.form_fields import SeatForm
from estandarte.web.membership import claims
from estandarte.web.rejections import ActionRejected
from estandarte.web.site.errors import error_page
from estandarte.web.site.requests import user_of


def claim(request: HttpRequest, token: str) -> HttpResponse:
    if (link := claims.find(token)) is None:
        spent = _("That link has been used or replaced. Ask the director for another.")
        return error_page(request, 404, _("This link no longer works"), spent)
    league, seat, user = link.league, link.seat, user_of(request)
    form = SeatForm(request.POST or None, initial={"name": seat.name, "faction": seat.faction}) if seat else None
    if user and request.method == "POST" and (form is None or form.is_valid()):
        try:
            claims.use(link, user, **(form.cleaned_data if form else {}))
        except ActionRejected as declined:
            messages.error(request, str(declined))
        else:
            messages.success(request, _("The seat is yours.") if seat else _("You are now a director."))
            return redirect(league.url() if seat else league.url("direct"))
    playing = seat and user and league.seats.filter(user=user, waiting=False).exists()
    context = {"league": league, "seat": seat, "form": form, "playing": playing}
    return render(request, "membership/claim.html", context)
