"""A round's narrative points, for every general on one screen."""

from collections import Counter
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from estandarte.campaign.renown import AwardNarrative
from estandarte.web.chronicle.editions import closed_rounds
from estandarte.web.league.history import Round, rounds_so_far
from estandarte.web.league.legacy import submit_command
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer

MOST_BUTTONS = 5  # a league that gives more points than this types them


class NarrativeForm(forms.Form):
    """Each field carries the value that it was drawn with, so two directors undo none of each other's work."""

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


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.DIRECTOR)
def narrative(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponse:
    if round_number is None:
        round_number = max(closed_rounds(viewer), default=viewer.state.round)
    past, form = Round(viewer, round_number), NarrativeForm(viewer, round_number, request.POST or None)
    if form.is_valid() and submit_command(viewer, request, AwardNarrative(round_number, form.changes), _("Saved.")):
        return redirect(viewer.league.url("narrative", round_number))
    stories = viewer.league.stories.filter(round=round_number).select_related("seat")
    photos = Counter(viewer.league.photos.filter(round=round_number).values_list("seat__general", flat=True))
    rows = [
        {
            "field": field,
            "buttons": isinstance(field.field.widget, forms.RadioSelect),
            "drawn": request.POST.get(field.html_initial_name, field.initial),
            "battles": [battle for battle in past.battles if field.name in battle.generals],
            "stories": [story for story in stories if story.seat.general == field.name],
            "photos": photos[field.name],
        }
        for field in form
    ]
    return render_page(request, viewer, "chronicle/narrative.html", round=past, rounds=rounds_so_far(viewer), rows=rows)
