"""Naming teams, filling them, and choosing one."""

from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from estandarte.cartography.teams import TINTS, colour_names
from estandarte.web.forms.fields import LineField
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat
from estandarte.web.teams import lineup, naming
from estandarte.web.teams.naming import LONGEST_NAME, MOST_TEAMS, TeamRow
from estandarte.web.teams.tags import pennon


def team_field(viewer: LeagueViewer, undecided: str = "") -> forms.ChoiceField:
    """Each team with its size, so that people can even them out themselves."""
    choices: list[tuple[str, str]] = []
    for key, size in lineup.sizes(viewer).items():
        team, members = viewer.teams[key], ngettext("%(count)s general", "%(count)s generals", size) % {"count": size}
        choices.append((key, format_html("{} {} <small>{}</small>", pennon(team), team.name, members)))
    choices.append(("", undecided or _("Any: put me where I am needed")))
    return forms.ChoiceField(label=_("Team"), choices=choices, required=False, initial="", widget=forms.RadioSelect)


def may_choose(viewer: LeagueViewer) -> bool:
    return bool(viewer.teams) and viewer.league.players_choose_teams and not viewer.me


class ChoiceForm(forms.Form):
    def __init__(self, viewer: LeagueViewer, data: Any = None) -> None:
        super().__init__(data, initial={"team": viewer.seat.team if viewer.seat else ""})
        self.fields["team"] = team_field(viewer)


class NewTeamsForm(forms.Form):
    count = forms.IntegerField(label=gettext_lazy("How many teams"), min_value=2, max_value=MOST_TEAMS, initial=2)


class TeamsForm(forms.Form):
    """A row for each team, and a blank one while there is a colour for it."""

    def __init__(self, viewer: LeagueViewer, data: Any = None) -> None:
        self._rows = naming.rows_of(viewer)
        if free := [colour for colour in TINTS if all(row.colour != colour for row in self._rows)]:
            self._rows.append(TeamRow("", free[0], "new"))
        saved: dict[str, Any] = {}
        for row in self._rows:
            saved |= {f"name-{row.key}": row.name, f"colour-{row.key}": row.colour}
        # A team added since the page was drawn has no field on it, and must not come back blank.
        sent = None if data is None else saved | data.dict()
        super().__init__(sent, initial=saved | {"players_choose": viewer.league.players_choose_teams})
        for row in self._rows:
            self.fields[f"name-{row.key}"] = LineField(
                label=_("Name") if row.name else _("Another team"), max_length=LONGEST_NAME, required=False
            )
            self.fields[f"colour-{row.key}"] = forms.ChoiceField(label=_("Colour"), choices=colour_names().items())
        self.fields["players_choose"] = forms.BooleanField(label=_("Players choose theirs at sign-up"), required=False)

    @property
    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"name-{row.key}"], self[f"colour-{row.key}"]) for row in self._rows]

    @property
    def teams(self) -> list[TeamRow]:
        typed = self.cleaned_data
        return [
            TeamRow(name, typed[f"colour-{row.key}"], row.key if row.name else "")
            for row in self._rows
            if (name := typed[f"name-{row.key}"])
        ]


class LineupForm(forms.Form):
    def __init__(self, viewer: LeagueViewer, data: Any = None) -> None:
        self._seats = {f"seat-{seat.pk}": seat for seat in lineup.playing(viewer)}
        saved = {name: lineup.coming_team(viewer, seat) for name, seat in self._seats.items()}
        # Whoever has signed up since the page was drawn keeps their choice.
        super().__init__(None if data is None else saved | data.dict(), initial=saved)
        choices = [("", _("No team")), *((key, team.name) for key, team in viewer.teams.items())]
        for name, seat in self._seats.items():
            self.fields[name] = forms.ChoiceField(label=seat.name, choices=choices, required=False)

    @property
    def rows(self) -> list[tuple[Seat, forms.BoundField]]:
        return [(seat, self[name]) for name, seat in self._seats.items()]

    @property
    def teams(self) -> dict[int, str]:
        return {seat.pk: self.cleaned_data[name] for name, seat in self._seats.items()}
