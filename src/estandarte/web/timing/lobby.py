"""The front page, and the way to the table: choosing crews and joining by link."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from estandarte.narration.timing.questions import phase_name
from estandarte.narration.timing.refusals import explain_refusal
from estandarte.narration.timing.rulings import ruling_marks
from estandarte.narration.timing.samples import sample_crews
from estandarte.refusal import Refusal
from estandarte.timing.crews import MAX_NAME
from estandarte.timing.encounter import Entrant, Opening
from estandarte.web.models import Encounter
from estandarte.web.site.errors import error_page
from estandarte.web.timing import encounters, shelf
from estandarte.web.timing.fields import readings


class EntrantForm(forms.Form):
    name = forms.CharField(label=_("Your name"), max_length=MAX_NAME)
    crew = forms.ChoiceField(label=_("Your crew"))

    def __init__(self, request: HttpRequest, **initial: Any) -> None:
        own = {str(number): crew for number, crew in shelf.crews(request).items()}
        self.crews = own | sample_crews()
        initial.setdefault("name", getattr(request.user, "name", "")[:MAX_NAME])
        if own:
            initial["crew"] = next(reversed(own))
        super().__init__(request.POST if request.method == "POST" else None, initial=initial)
        for name, field in self.fields.items():
            if name.endswith("crew") and isinstance(field, forms.ChoiceField):
                field.choices = [(key, crew.name) for key, crew in self.crews.items()]

    def entrant(self, prefix: str = "") -> Entrant:
        return Entrant(self.cleaned_data[f"{prefix}name"], self.crews[self.cleaned_data[f"{prefix}crew"]])


class EncounterForm(EntrantForm):
    phones = forms.ChoiceField(
        label=_("Phones"),
        choices=[("two", _("One each, joined by a link")), ("one", _("One, passed between us"))],
        initial="two",
        widget=forms.RadioSelect,
    )
    cards = forms.ChoiceField(
        label=_("Fate decks"),
        choices=[("site", _("The site deals and flips")), ("real", _("Real cards, which we tap in"))],
        initial="site",
        widget=forms.RadioSelect,
    )
    rival_name = forms.CharField(label=_("Your opponent’s name"), max_length=MAX_NAME, required=False)
    rival_crew = forms.ChoiceField(label=_("Your opponent’s crew"), initial="mire", required=False)
    reading = forms.ChoiceField(label=_("When does a killed model leave?"), choices=readings, widget=forms.RadioSelect)

    def clean(self) -> None:
        if self.cleaned_data.get("phones") == "one":
            for name in ("rival_name", "rival_crew"):
                if not self.cleaned_data.get(name) and name not in self.errors:
                    self.add_error(name, self.fields[name].error_messages["required"])


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(
        request, "timing/home.html", {"marks": list(ruling_marks().items()), "tables": list(_tables(request))}
    )


@require_http_methods(["GET", "HEAD", "POST"])
def new_encounter(request: HttpRequest) -> HttpResponse:
    form = EncounterForm(request, reading="article")
    if form.is_valid():
        given = form.cleaned_data
        try:
            if given["phones"] == "one":
                opening = Opening((form.entrant(), form.entrant("rival_")), given["cards"], given["reading"])
                encounter = encounters.start(opening, one_phone=True)
            else:
                encounter = encounters.invite(encounters.Offer(form.entrant(), given["cards"], given["reading"]))
        except Refusal as refusal:
            form.add_error(None, explain_refusal(refusal))
        else:
            return _sit(request, encounter.host_key)
    return render(request, "timing/new.html", {"form": form, "tables": list(_tables(request))})


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    encounter = get_object_or_404(Encounter, invitation=invitation, one_phone=False)
    for key in shelf.table_keys(request):
        if key in (encounter.host_key, encounter.guest_key):
            return redirect("timing:table", key)
    if encounter.game_id is not None:
        return _taken(request)
    form = EntrantForm(request, crew="mire")
    if form.is_valid():
        try:
            seated = encounters.accept(encounter, form.entrant())
        except Refusal as refusal:
            form.add_error(None, explain_refusal(refusal))
        else:
            return _sit(request, encounter.guest_key) if seated else _taken(request)
    return render(request, "timing/join.html", {"form": form, "offer": encounters.offer_of(encounter)})


def _sit(request: HttpRequest, key: str) -> HttpResponse:
    shelf.keep_table(request, key)
    return redirect("timing:table", key)


def _taken(request: HttpRequest) -> HttpResponse:
    advice = _("An invitation works once. If it was you who joined, open it in the same browser, or use your own link.")
    return error_page(request, 410, str(_("That seat is taken")), str(advice))


def _tables(request: HttpRequest) -> Iterator[tuple[str, str, str]]:
    """This browser's encounters: key, who plays, and where it stands."""
    for key in shelf.table_keys(request):
        with suppress(Http404):
            encounter = encounters.chair_for(key).encounter
            if encounter.game is None:
                yield key, encounters.offer_of(encounter).host.name, str(_("Waiting for an opponent"))
            else:
                state = encounters.journal.state(encounter.game)
                stage = _("Turn %(turn)s · %(phase)s") % {"turn": state.turn, "phase": phase_name(state.phase)}
                yield key, " – ".join(player.name for player in state.players), stage
