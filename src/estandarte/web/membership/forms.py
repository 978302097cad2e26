"""The forms with which a director looks after people."""

from django import forms
from django.utils.translation import gettext_lazy as _

from estandarte.web.league.form_fields import Pick, PickingForm, Square
from estandarte.web.teams.forms import team_field


class HandoverForm(PickingForm):
    def questions(self) -> dict[str, forms.Field]:
        waiting = [(seat.pk, seat.name) for seat in self.viewer.seats if seat.waiting and seat.user_id]
        options = [(None, _("Whoever I send a link to")), (_("Waiting list"), waiting)]
        return {
            "successor": Pick(_("Who takes it over"), options),
            "reactivate": forms.BooleanField(label=_("Make it active, with no missed rounds"), required=False),
        }


class LatecomerForm(PickingForm):
    def questions(self) -> dict[str, forms.Field]:
        rules = self.viewer.state.rules
        asked: dict[str, forms.Field] = {"home": Square(_("Square of the home city"))}
        if rules.has_resources:
            asked["resources"] = forms.IntegerField(
                label=_("Opening treasury"), min_value=0, max_value=10_000, initial=rules.starting_resources
            )
        if self.viewer.teams:
            asked["team"] = team_field(self.viewer, str(_("No team")))
        return asked


class AbsenceForm(forms.Form):
    round = forms.IntegerField(min_value=1, max_value=10_000, error_messages={"required": _("Choose a round.")})
    away = forms.BooleanField(required=False)


class DismissalForm(forms.Form):
    director = forms.IntegerField()
