from typing import Any

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy

from estandarte.campaign.purchases import left_to_give
from estandarte.web.league.viewer import LeagueViewer


class GiftForm(forms.Form):
    """The engine checks both fields, so that its refusal gives the reason."""

    to = forms.CharField(label=pgettext_lazy("gift", "To"), max_length=20, widget=forms.Select)
    amount = forms.IntegerField(label=gettext_lazy("Resources to give"), initial=1, min_value=1, max_value=10**6)

    def __init__(self, viewer: LeagueViewer, *args: Any) -> None:
        super().__init__(*args)
        self.left = left_to_give(viewer.state, viewer.me)
        friends = [(other, viewer.seat_of[other].name) for other in viewer.state.allies_of(viewer.me)]
        self.fields["to"].widget.choices = friends
        self.fields["amount"].widget.attrs["max"] = self.left
