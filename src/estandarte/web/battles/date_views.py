"""The forms with which a battle's page agrees its date."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from estandarte.web.battles import dates
from estandarte.web.battles.views import battle_page
from estandarte.web.league.history import Round
from estandarte.web.league.legacy import attempting
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.rejections import ActionRejected


class DateForm(forms.Form):
    start = forms.DateTimeField(
        label=_("Day and time"), widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    )
    place = forms.CharField(
        label=_("Place (optional)"),
        help_text=_("Only the two of you and the directors see it."),
        max_length=120,
        required=False,
    )

    def clean_place(self) -> str:
        return " ".join(self.cleaned_data["place"].split())


@require_POST
@league_page(Access.PLAYER)
def propose(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    if (form := DateForm(request.POST)).is_valid():
        try:
            settled = dates.propose(viewer, round_number, number, **form.cleaned_data)
        except ActionRejected as declined:
            messages.error(request, str(declined))
        else:
            messages.success(request, _("The date is agreed.") if settled else _("Your opponent can now accept it."))
            return redirect(viewer.league.url("battle", round_number, number))
    return battle_page(request, viewer, Round(viewer, round_number), number, date_form=form)


@require_POST
@league_page(Access.PLAYER)
def answer(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    accepts = "accept" in request.POST
    with attempting(viewer, request, str(_("The date is agreed.") if accepts else _("That date is off."))):
        (dates.accept if accepts else dates.call_off)(viewer, round_number, number, request.POST.get("revision", ""))
    return redirect(viewer.league.url("battle", round_number, number))
