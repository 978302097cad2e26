"""A league's own settings."""

from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from estandarte.campaign.ruleset import Ruleset
from estandarte.league_formats import LeagueFormat
from estandarte.narration.campaign.switches import answers, setting_label
from estandarte.web.forms.fields import LineField
from estandarte.web.league.form_fields import generals_field
from estandarte.web.models import League
from estandarte.web.rules.forms import question_field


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


class FormatLeagueForm(LeagueForm):
    """A new league in a format, with whatever that format asks about its rules."""

    def __init__(self, league_format: LeagueFormat, data: Any = None) -> None:
        super().__init__(data, instance=League(places=league_format.usual_generals))
        self.league_format = league_format
        self.fields["places"] = generals_field(_("How many will play?"), _("A guess will do: you can change it later."))
        for name in league_format.questions:
            self.fields[name] = question_field(setting_label(name), getattr(league_format.rules, name), answers()[name])

    @property
    def questions(self) -> list[forms.BoundField]:
        return [self[name] for name in self.league_format.questions]

    def rules(self) -> Ruleset:
        return replace(
            self.league_format.rules, **{field.name: self.cleaned_data[field.name] for field in self.questions}
        )


class StartDatesForm(forms.Form):
    """What the director confirmed on the page of dates. The desk's own button sends neither."""

    first_day = forms.DateField(required=False)
    weekday = forms.IntegerField(required=False)
