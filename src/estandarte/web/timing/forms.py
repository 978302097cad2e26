"""Setting up an encounter, deciding in it, and changing it by hand."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from estandarte.narration.timing.samples import sample_crews
from estandarte.narration.timing.terms import reading_names
from estandarte.timing.crews import MAX_NAME
from estandarte.timing.encounter import Command, Entrant, commands
from estandarte.timing.encounter.tasks import Seat
from estandarte.web.forms.fields import LineField
from estandarte.web.timing.fields import ConditionField
from estandarte.web.timing.visitor import visitor_of


class EntrantForm(forms.Form):
    name = LineField(label=_("Your name"), max_length=MAX_NAME)
    crew = forms.ChoiceField(label=_("Your crew"))

    def __init__(self, request: HttpRequest, **initial: Any) -> None:
        own = {str(number): saved.crew for number, saved in visitor_of(request).crews().items()}
        self.crews = own | sample_crews()
        initial.setdefault("name", getattr(request.user, "name", "")[:MAX_NAME])
        if own:
            initial["crew"] = brought if (brought := request.GET.get("crew")) in own else next(reversed(own))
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
    rival_name = LineField(label=_("Your opponent’s name"), max_length=MAX_NAME, required=False)
    rival_crew = forms.ChoiceField(label=_("Your opponent’s crew"), initial="mire", required=False)
    reading = forms.ChoiceField(
        label=_("When does a killed model leave?"), choices=reading_names, widget=forms.RadioSelect
    )

    def clean(self) -> None:
        if self.cleaned_data.get("phones") == "one":
            for name in ("rival_name", "rival_crew"):
                if not self.cleaned_data.get(name) and name not in self.errors:
                    self.add_error(name, self.fields[name].error_messages["required"])


class DecisionForm(forms.Form):
    """The engine knows the options, and says what is wrong with a choice."""

    choice = forms.Field(widget=forms.MultipleHiddenInput, required=False)

    def command(self, seat: Seat) -> Command:
        return commands.Decide(seat, () if "pass" in self.data else tuple(self.cleaned_data["choice"]))


def _amount(label: Any, required: bool = True) -> forms.IntegerField:
    """The engine has the real limits."""
    return forms.IntegerField(label=label, min_value=0, max_value=10**6, required=required)


class SetWoundsForm(forms.Form):
    wounds = _amount(_("Wounds left"))

    def command(self, seat: Seat) -> Command:
        return commands.SetWounds(seat, self.data["model"], self.cleaned_data["wounds"])


class SetConditionForm(forms.Form):
    condition = ConditionField(label=pgettext_lazy("malifaux", "Condition"), max_length=MAX_NAME)
    value = _amount(_("Value (0 removes it)"))

    def command(self, seat: Seat) -> Command:
        return commands.SetCondition(
            seat, self.data["model"], self.cleaned_data["condition"], self.cleaned_data["value"]
        )


class SetCountersForm(forms.Form):
    stones = _amount(_("Soulstones"))
    points = _amount(pgettext_lazy("malifaux", "Victory points"))
    action_points = _amount(_("Action points"), required=False)

    def command(self, seat: Seat) -> Command:
        return commands.SetCounters(seat, **self.cleaned_data)
