"""A round's narrative points, for every general on one screen."""

from collections import Counter

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from estandarte.campaign.ruleset import Feature
from estandarte.web.chronicle import actions
from estandarte.web.chronicle.forms import NarrativeForm
from estandarte.web.chronicle.round_chronicle import closed_rounds
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_form
from estandarte.web.league.history import RoundHistory, rounds_so_far
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.DIRECTOR, needs=Feature.NARRATIVE)
def narrative(request: HttpRequest, viewer: LeagueViewer, round_number: int | None = None) -> HttpResponse:
    if round_number is None:
        round_number = max(closed_rounds(viewer), default=viewer.state.round)
    shown, form = RoundHistory(viewer, round_number), NarrativeForm(viewer, round_number, request.POST or None)
    return submit_form(
        request,
        form,
        lambda: actions.award_narrative_points(viewer.actor(), shown.number, form.changes, sent_version(request)),
        done=_("Saved."),
        then=viewer.league.url("narrative", round_number),
    ) or render_page(
        request,
        viewer,
        "chronicle/narrative.html",
        round=shown,
        rounds=rounds_so_far(viewer),
        form=form,
        rows=_rows(shown, form),
        version=actions.narrative_version(viewer.state, round_number),
    )


def _rows(shown: RoundHistory, form: NarrativeForm) -> list[dict[str, object]]:
    league = shown.viewer.league
    stories = league.stories.filter(round=shown.number).select_related("seat")
    photos = Counter(league.photos.filter(round=shown.number).values_list("seat__general", flat=True))
    return [
        {
            "field": field,
            "buttons": isinstance(field.field.widget, forms.RadioSelect),
            "drawn": form.data.get(field.html_initial_name, field.initial),
            "battles": [battle for battle in shown.battles if field.name in battle.generals],
            "stories": [story for story in stories if story.seat.general == field.name],
            "photos": photos[field.name],
        }
        for field in form
    ]
