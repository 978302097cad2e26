"""A league's own settings."""

from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy as _

from estandarte.web.forms.fields import LineField
from estandarte.web.league.form_fields import generals_field
from estandarte.web.models import League


def _time_zones() -> list[tuple[str, str]]:
    regional = (zone for zone in available_timezones() if "/" in zone and not zone.startswith(("Etc/", "US/")))
    return [(zone, zone.replace("_", " ")) for zone in (*sorted(regional), "UTC")]


class LeagueForm(forms.ModelForm[League]):
    """Places and the time zone are fixed once the league starts."""

    description = forms.CharField(
        label=_("A few words for the players"), required=False, max_length=2000, widget=forms.Textarea
    )
    places = generals_field(_("Places"), _("Whoever signs up after that goes on a waiting list."))
    time_zone = forms.ChoiceField(label=_("Time zone"), help_text=_("Deadlines follow it."), choices=_time_zones)
    public = forms.TypedChoiceField(
        label=_("Who can read it"),
        choices=[(True, _("Anyone")), (False, _("Members only"))],
        coerce=lambda choice: str(choice) == "True",
        widget=forms.RadioSelect,
    )

    class Meta:
        model = League
        fields = ["name", "description", "places", "time_zone", "public"]
        field_classes = {"name": LineField}
        labels = {"name": _("Name of the league")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.game_id:
            del self.fields["places"], self.fields["time_zone"]
