"""The chronicle's editor, and the narrative points."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from estandarte.narration.campaign.chronicle.text import ChronicleText, parse_chronicle
from estandarte.web.forms.fields import LineField, ParagraphsField
from estandarte.web.league.viewer import LeagueViewer

LONGEST_BODY = 20_000
MOST_BUTTONS = 5  # a league that gives more points than this types them


class NarrativeForm(forms.Form):
    """Each field carries the value that it was drawn with, so a stale page that is sent again undoes nobody's work."""

    def __init__(self, viewer: LeagueViewer, round_number: int, *arguments: Any) -> None:
        super().__init__(*arguments)
        limit = viewer.state.rules.narrative_points
        for general in sorted(viewer.state.seats, key=lambda general: viewer.seat_of[general].name.casefold()):
            given = viewer.state.generals[general].narrative.get(round_number, 0)
            buttons = [(points, points) for points in range(min(limit, MOST_BUTTONS) + 1)]
            self.fields[general] = forms.IntegerField(
                label=viewer.seat_of[general].name,
                initial=given,
                show_hidden_initial=True,
                required=False,
                widget=forms.RadioSelect(choices=buttons) if max(limit, given) < len(buttons) else None,
            )

    @property
    def changes(self) -> dict[str, int]:
        return {general: self.cleaned_data[general] or 0 for general in self.changed_data if general in self.data}


class ChronicleForm(forms.Form):
    headline = LineField(label=_("Headline"), max_length=160)
    body = ParagraphsField(
        label=_("The chronicle"),
        max_length=LONGEST_BODY,
        help_text=_("Leave a blank line between paragraphs. A line that starts with “# ” is a heading."),
    )

    @property
    def text(self) -> ChronicleText:
        return parse_chronicle(**self.cleaned_data)
