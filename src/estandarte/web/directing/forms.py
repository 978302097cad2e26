"""The form with which a director changes the pairings."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from estandarte.campaign.pairing import Game, open_pairings, pairable
from estandarte.web.league.form_fields import Pick, PickingForm, generals
from estandarte.web.league.viewer import LeagueViewer

NEUTRAL = "neutral"
MOST_IN_EVERY_MENU = 40  # the page would grow with the square of the generals


class PairingsForm(PickingForm):
    """A row for each game that can still change, and spare rows for the generals who have none."""

    def __init__(self, viewer: LeagueViewer, data: Any = None, games: list[Game] | None = None) -> None:
        self.free = pairable(viewer.state)
        self.shown = [battle.generals for battle in open_pairings(viewer.state)] if games is None else games
        unplaced = set(self.free).difference(*self.shown)
        self.size = len(self.shown) + len(unplaced) // 2 + 1
        if data:  # every row that was sent counts, whatever has changed since
            self.size = max(self.size, sum(f"one{row}" in data for row in range(len(viewer.state.seats) + 1)))
        super().__init__(viewer, data)

    def questions(self) -> dict[str, forms.Field]:
        free = dict(generals(self.viewer, self.free))
        self.rivals = free | {NEUTRAL: _("The neutral force")}
        fields: dict[str, forms.Field] = {
            "round": forms.IntegerField(widget=forms.HiddenInput, initial=self.viewer.state.round)
        }
        for row in range(self.size):
            one, other = (*self.shown[row], NEUTRAL)[:2] if row < len(self.shown) else ("", "")
            fields[f"one{row}"] = self._menu(_("General"), free, self.data.get(f"one{row}", one))
            fields[f"other{row}"] = self._menu(_("Against"), self.rivals, self.data.get(f"other{row}", other))
            if not self.is_bound:  # a stale save lists the saved games whole, and not field by field
                self.initial.update({f"one{row}": one, f"other{row}": other})
        for field in fields.values():
            field.error_messages["invalid_choice"] = _("That general can no longer be paired.")
        return fields

    @property
    def is_large(self) -> bool:
        """Then each menu holds only what is chosen in it, and `pairings.js` adds the rest."""
        return len(self.free) > MOST_IN_EVERY_MENU

    def _menu(self, label: Any, names: Mapping[str, Any], chosen: str) -> Pick:
        only_chosen = [(chosen, names[chosen])] if chosen in names else []
        return Pick(label, only_chosen if self.is_large else names.items(), required=False)

    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"one{row}"], self[f"other{row}"]) for row in range(self.size)]

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        rows = [(cleaned.get(f"one{row}"), cleaned.get(f"other{row}")) for row in range(self.size)]
        if not self.errors and any(bool(one) != bool(other) for one, other in rows):
            raise forms.ValidationError(_("Choose both sides of each game, or neither."))
        cleaned["games"] = tuple((one,) if other == NEUTRAL else (one, other) for one, other in rows if one)
        return cleaned
