"""The director's few choices for the next season."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from estandarte.campaign.heroes.veterans import CarryOver
from estandarte.cartography.generate import MIN_GENERALS
from estandarte.formats.text import fold
from estandarte.league_formats import league_formats
from estandarte.web.forms.fields import LineField
from estandarte.web.league import notes
from estandarte.web.league.form_fields import generals_field
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League
from estandarte.web.seasons.actions import NextSeason

LONGEST_NAME = 80


def next_name(league: League) -> str:
    """With the year or the season's number moved on, if it has one."""
    name, found = re.subn(rf"\b(20\d\d|{league.season}$)\b", lambda number: str(int(number[1]) + 1), league.name)
    return name[:LONGEST_NAME] if found else f"{league.name[: LONGEST_NAME - 5]} {league.season + 1}"


class NextSeasonForm(forms.Form):
    name = LineField(label=gettext_lazy("Name of the league"), max_length=LONGEST_NAME)

    def __init__(self, last: LeagueViewer, data: Any = None) -> None:
        state, seats = last.state, sorted(last.seat_of.values(), key=lambda seat: fold(seat.name))
        playing = [s for s in seats if state.generals[s.general].active and (s.user_id or not notes.was_vacated(s))]
        initial = {"name": next_name(last.league), "places": max(MIN_GENERALS, len(seats)), "same_map": False}
        super().__init__(data, initial=initial | {"invited": [seat.general for seat in playing]})
        self.fields["places"] = generals_field(_("Places"), _("A guess will do: you can change it later."))
        self.fields["format"] = forms.ChoiceField(
            label=_("The rules"),
            required=False,
            choices=[("", _("As this season ended")), *((key, one.name) for key, one in league_formats().items())],
        )
        self.fields["same_map"] = forms.TypedChoiceField(
            label=_("The map"),
            choices=[(False, _("A new map")), (True, _("The same map, with no realms"))],
            coerce=lambda choice: choice == "True",
            widget=forms.RadioSelect,
        )
        offered = {
            "heroes": state.rules.has_lists and _("Heroes and units, with their permanent rewards"),
            "wounds": state.rules.has_heroes and _("Their permanent wounds"),
            "items": state.rules.has_forge and _("Their forged items"),
        }
        if kinds := [(key, label) for key, label in offered.items() if label]:
            self.fields["kept"] = _checkboxes(_("What they keep"), kinds)
            self.initial["kept"] = [key for key, _label in kinds]
        self.fields["invited"] = _checkboxes(_("Who is invited back"), [(seat.general, seat.name) for seat in seats])

    def clean_kept(self) -> list[str]:
        kept: list[str] = self.cleaned_data["kept"]
        if kept and "heroes" not in kept:
            raise forms.ValidationError(_("Wounds and items go with their heroes. Keep the heroes too, or nothing."))
        return kept

    @property
    def plan(self) -> NextSeason:
        data = self.cleaned_data
        kept = CarryOver(*(kind in data.get("kept", ()) for kind in ("heroes", "wounds", "items")))
        chosen = league_formats().get(data["format"])
        return NextSeason(data["name"], data["places"], data["invited"], kept, chosen, data["same_map"])


def _checkboxes(label: str, choices: list[tuple[str, str]]) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(label=label, choices=choices, required=False, widget=forms.CheckboxSelectMultiple)
