"""The page behind a one-time link."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from estandarte.web.forms.submitting import submit_form
from estandarte.web.league.form_fields import SeatForm
from estandarte.web.membership import actions, claims
from estandarte.web.site.errors import error_page
from estandarte.web.site.requests import signed_in_user, user_of


def claim(request: HttpRequest, token: str) -> HttpResponse:
    if (link := claims.find(token)) is None:
        spent = _("That link has been used or replaced. Ask the director for another.")
        return error_page(request, 404, _("This link no longer works"), spent)
    league, seat, user = link.league, link.seat, user_of(request)
    data = request.POST if user and request.method == "POST" else None
    form = SeatForm(data, initial={"name": seat.name, "faction": seat.faction}) if seat else forms.Form(data)
    playing = seat and user and league.seats.filter(user=user, waiting=False).exists()
    return submit_form(
        request,
        form,
        lambda: actions.use_link(link, signed_in_user(request), **form.cleaned_data),
        done=_("The seat is yours.") if seat else _("You are now a director."),
        then=league.url("home" if seat else "direct"),
    ) or render(request, "membership/claim.html", {"league": league, "seat": seat, "form": form, "playing": playing})
