"""The choice of a general's arms, whose colour and metal also tint their realm on the map."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django import forms
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext
from msgspec.structs import replace

from estandarte.cartography.heraldry import TINTS, Shield, draw_shield, shield_for
from estandarte.narration.campaign.arms import charge_names, colour_names, division_names, metal_names
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat


def held_tints(viewer: LeagueViewer, seat: Seat) -> dict[str, Seat]:
    """Those that `seat` cannot take, with who has each. Once a league has used them all, they can be shared."""
    held = {shield_for(other.shield).tint: other for other in viewer.seats if not other.waiting}
    own = shield_for(seat.shield).tint
    return {tint: other for tint, other in held.items() if tint != own} if len(held) < len(TINTS) else {}


class Option(NamedTuple):
    value: str
    label: str
    drawing: SafeString
    tint: str
    is_chosen: bool
    holder: Seat | None


class ArmsForm(forms.Form):
    metal_field = forms.BooleanField(label=gettext_lazy("Swap the two colours"), required=False)

    def __init__(self, viewer: LeagueViewer, seat: Seat, data: Any = None) -> None:
        self.saved, self._held = shield_for(seat.shield), held_tints(viewer, seat)
        saved, colours, metals = self.saved, colour_names(), metal_names()
        initial = {"tint": f"{saved.colour} {saved.metal}", "charge": saved.charge, "division": saved.division}
        super().__init__(data, initial=initial | {"metal_field": saved.metal_field})
        pair = _("%(colour)s and %(metal)s")
        tints = {f"{one} {other}": pair % {"colour": colours[one], "metal": metals[other]} for one, other in TINTS}
        self._parts = {
            "tint": (pgettext("arms", "Colours"), tints),
            "charge": (pgettext("arms", "Emblem"), charge_names()),
            "division": (pgettext("arms", "Field"), division_names()),
        }
        for name, (label, names) in self._parts.items():
            self.fields[name] = forms.ChoiceField(label=label, choices=names)

    @property
    def arms(self) -> Shield:
        """As chosen so far."""
        if not self.is_valid():
            return self.saved
        arms = replace(self.saved, metal_field=self.cleaned_data["metal_field"])
        for part in self._parts:
            arms = _with(arms, part, self.cleaned_data[part])
        return arms

    @property
    def drawing(self) -> SafeString:
        return _drawn(self.arms)

    def parts(self) -> Iterator[tuple[forms.BoundField, list[Option]]]:
        """Each option is drawn as the arms would be with it."""
        arms = self.arms
        for part, (_label, names) in self._parts.items():
            tried = ((value, label, _with(arms, part, value)) for value, label in names.items())
            held = self._held if part == "tint" else {}
            options = [
                Option(value, label, _drawn(one), one.tint, one == arms, held.get(one.tint))
                for value, label, one in tried
            ]
            yield self[part], options


def _with(arms: Shield, part: str, value: str) -> Shield:
    if part != "tint":
        return replace(arms, **{part: value})
    colour, metal = value.split()
    return replace(arms, colour=colour, metal=metal)


def _drawn(arms: Shield) -> SafeString:
    return mark_safe(draw_shield(arms))  # it holds nothing that was typed
