"""The front page, and the way to the table: choosing crews and joining by link."""

from collections.abc import Iterator
from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from estandarte.narration.timing.questions import phase_name
from estandarte.timing.encounter import Opening
from estandarte.web.forms.submitting import submit_form
from estandarte.web.models import Encounter
from estandarte.web.site.errors import error_page
from estandarte.web.timing import actions, encounters
from estandarte.web.timing.edition_views import edition_asked, edition_context
from estandarte.web.timing.encounters import HeldSeats, Offer
from estandarte.web.timing.forms import EncounterForm, EntrantForm
from estandarte.web.timing.visitor import visitor_of


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    context = edition_context(request, edition_asked(request))
    return render(request, "timing/home.html", {**context, "encounters": list(_own_encounters(request))})


@require_http_methods(["GET", "HEAD", "POST"])
def new_encounter(request: HttpRequest) -> HttpResponse:
    form = EncounterForm(request, reading="article")

    def start() -> HeldSeats:
        given = form.cleaned_data
        if given["phones"] == "two":
            return actions.invite(visitor_of(request), Offer(form.entrant(), given["cards"], given["reading"]))
        opening = Opening((form.entrant(), form.entrant("rival_")), given["cards"], given["reading"])
        return actions.start_on_one_phone(visitor_of(request), opening)

    return submit_form(request, form, start, then=_table_address) or render(
        request, "timing/new.html", {"form": form, "encounters": list(_own_encounters(request))}
    )


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    encounter = get_object_or_404(Encounter, invitation=invitation, one_phone=False)
    for key in visitor_of(request).encounter_keys():
        if key in (encounter.host_key, encounter.guest_key):
            return redirect("timing:table", key)
    if encounter.game_id is not None:
        return _taken(request)
    form = EntrantForm(request, crew="mire")
    return submit_form(
        request,
        form,
        lambda: actions.accept_invitation(visitor_of(request), invitation, form.entrant()),
        then=_table_address,
    ) or render(request, "timing/join.html", {"form": form, "offer": encounters.offer_of(encounter)})


def _table_address(held: HeldSeats) -> str:
    return reverse("timing:table", args=[held.key])


def _taken(request: HttpRequest) -> HttpResponse:
    advice = _("An invitation works once. If it was you who joined, open it in the same browser, or use your own link.")
    return error_page(request, 410, _("That seat is taken"), advice)


def _own_encounters(request: HttpRequest) -> Iterator[tuple[str, str, str]]:
    """The visitor's encounters: key, who plays, and where it stands."""
    for key in visitor_of(request).encounter_keys():
        with suppress(Http404):
            encounter = encounters.seats_for(key).encounter
            if encounter.game is None:
                yield key, encounters.offer_of(encounter).host.name, _("Waiting for an opponent")
            else:
                state = encounters.journal.state(encounter.game)
                stage = _("Turn %(turn)s · %(phase)s") % {"turn": state.turn, "phase": phase_name(state.phase)}
                yield key, " – ".join(player.name for player in state.players), stage
