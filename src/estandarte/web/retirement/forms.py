from typing import Any

from django import forms
from django.utils.translation import gettext as _

from estandarte.formats.text import fold
from estandarte.web.forms.fields import LineField
from estandarte.web.models import League


class DeleteLeagueForm(forms.Form):
    def __init__(self, league: League, data: Any = None) -> None:
        super().__init__(data)
        self._league = league
        self.fields["name"] = LineField(
            label=_("Name of the league"), help_text=_("Type it to confirm."), max_length=200
        )

    def clean_name(self) -> None:
        if fold(self.cleaned_data["name"]) != fold(self._league.name):
            raise forms.ValidationError(_("That is not this league's name."))
