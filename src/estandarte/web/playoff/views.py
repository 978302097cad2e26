"""The play-off's page, and what a director does on it."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign import playoff
from estandarte.campaign.playoff import RecordMatch, ReplaceQualifier, SettleTie
from estandarte.narration.campaign import bracket
from estandarte.narration.campaign.rulebook.ending import how_the_title_is_won
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form, turn_back
from estandarte.web.league.citations import narrate
from estandarte.web.league.form_fields import reason_field
from estandarte.web.league.pages import league_page, render_page
from estandarte.web.league.permissions import Access, may_judge
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.playoff import actions, steps
from estandarte.web.rejections import ActionRejected


class TieForm(forms.Form):
    chosen = forms.Field(required=False, widget=forms.MultipleHiddenInput)  # the page draws it, the engine checks it


class UndoStepForm(forms.Form):
    reason = reason_field()


@require_safe
@league_page(Access.READER)
def playoff_page(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return _draw(request, viewer, TieForm())


def _draw(request: HttpRequest, viewer: LeagueViewer, tie_form: TieForm) -> HttpResponse:
    state, games = viewer.state, bracket.games(viewer.voice)
    tied = playoff.unsettled_tie(state)
    return render_page(
        request,
        viewer,
        "playoff/playoff.html",
        qualifiers=bracket.qualifiers(viewer.voice),
        places=playoff.places(state) or 1,
        tie_breaks=bracket.tie_breaks(state.rules),
        how_it_is_won=how_the_title_is_won(state.rules),
        games=games,
        tie_form=tie_form,
        version=steps.bracket_version(state),
        tied=tied,
        may_settle=may_judge(viewer, tied),
        open_places=playoff.open_places(state),
        open_games=[
            {
                "title": game.title,
                "mine_to_judge": may_judge(viewer, game.match.generals),
                "pairs": (game.match.generals, game.match.generals[::-1]),
                "sides": [
                    (general, rival, playoff.next_in_line(state, general))
                    for general, rival in (game.match.generals, game.match.generals[::-1])
                ],
            }
            for game in games
            if viewer.is_director and game.match and not game.match.winner
        ],
        steps=[(record, narrate(record.events, viewer.voice)) for record in steps.steps_taken(viewer)],
    )


@require_POST
@league_page(Access.DIRECTOR)
def settle_tie(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = TieForm(request.POST)
    return submit_form(
        request,
        form,
        lambda: actions.take_step(viewer.actor(), SettleTie(tuple(form.cleaned_data["chosen"])), sent_version(request)),
        done=_("The bracket is drawn.") if viewer.state.rules.has_playoff else _("The tie is settled."),
        then=viewer.league.url("playoff"),
    ) or _draw(request, viewer, form)


@require_POST
@league_page(Access.DIRECTOR)
def replace(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    step = ReplaceQualifier(request.POST.get("absentee", ""), request.POST.get("substitute", ""))
    return _submit(request, viewer, step, _("The replacement is in the bracket."))


@require_POST
@league_page(Access.DIRECTOR)
def record(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    step = RecordMatch(request.POST.get("winner", ""), request.POST.get("loser", ""), "walkover" in request.POST)
    return _submit(request, viewer, step, _("The result is on record."))


def _submit(request: HttpRequest, viewer: LeagueViewer, step: steps.Step, done: str) -> HttpResponse:
    """It needs no version: the step names its generals, and the engine refuses it once their game has changed."""
    page = viewer.league.url("playoff")
    return submit_button(request, lambda: actions.take_step(viewer.actor(), step), done=done, then=page)


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Access.DIRECTOR)
def undo(request: HttpRequest, viewer: LeagueViewer, sequence: int) -> HttpResponse:
    form, page = UndoStepForm(request.POST or None), viewer.league.url("playoff")
    if answer := submit_form(
        request,
        form,
        lambda: actions.undo_step(viewer.actor(), sequence, form.cleaned_data["reason"], sent_version(request)),
        done=_("Undone. The log keeps what was there."),
        then=page,
    ):
        return answer
    try:
        undo = steps.StepToUndo(viewer, sequence)
    except ActionRejected as rejection:
        return turn_back(request, str(rejection), page)
    records = undo.preview()
    lines, *also = (narrate(record.events, viewer.voice) for record in records)
    version = steps.undo_version(records)
    return render_page(request, viewer, "playoff/undo.html", form=form, lines=lines, also=also, version=version)
