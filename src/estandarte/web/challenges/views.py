"""A round's challenges: seeing, making and answering them. A director may do it for any general."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from estandarte.campaign.challenges.games import ChallengeChecked, ChallengeEnded
from estandarte.campaign.state import ChallengeStatus, GameChallenge
from estandarte.narration.campaign.challenges.choices import describe_outcome
from estandarte.web.challenges import actions
from estandarte.web.challenges.forms import AnswerForm, ChallengeForm
from estandarte.web.challenges.pages import challenge_page
from estandarte.web.challenges.place_panel import possible_stakes
from estandarte.web.challenges.planner import heartland
from estandarte.web.challenges.rows import pending_rows
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league import scenes
from estandarte.web.league.citations import narrate
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.pages import render_page
from estandarte.web.league.permissions import Access, require_may_act_for
from estandarte.web.league.viewer import LeagueViewer


@require_safe
@challenge_page(Access.READER)
def challenges(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    return _challenges_page(request, viewer, viewer.me)


@require_safe
@challenge_page(Access.DIRECTOR)
def challenges_for(request: HttpRequest, viewer: LeagueViewer, general: str) -> HttpResponse:
    require_may_act_for(viewer, general)
    return _challenges_page(request, viewer, general)


def _challenges_page(request: HttpRequest, viewer: LeagueViewer, general: str) -> HttpResponse:
    state, rows = viewer.state, pending_rows(viewer, general)
    ended = [
        event
        for record in RoundHistory(viewer, state.round).records
        for event in record.events
        if isinstance(event, ChallengeEnded) or (isinstance(event, ChallengeChecked) and event.objection)
    ]
    others = [row for row in rows if general not in row.challenge.generals]
    return render_page(
        request,
        viewer,
        "challenges/challenges.html",
        acting=general,
        may_challenge=general and state.generals[general].active,
        received=[row for row in rows if row.may_accept],
        own=[row for row in rows if general in row.challenge.generals and not row.may_accept],
        games=[battle for battle in state.battles_in_order() if general in battle.generals],
        offers=[row for row in others if row.challenge.opponent is None],
        others=[row for row in others if row.challenge.opponent],
        ended=narrate(ended[::-1], viewer.voice),
        ended_own=any(general in event.challenge.generals for event in ended),
    )


@require_http_methods(["GET", "POST"])
@challenge_page(Access.MEMBER)
def new_challenge(request: HttpRequest, viewer: LeagueViewer, general: str) -> HttpResponse:
    require_may_act_for(viewer, general)
    asked = {name: request.GET.get(name) for name in ("opponent", "stake")}
    form = ChallengeForm(viewer, general, request.POST or None, needs_result="played" in request.GET, initial=asked)

    def issue() -> GameChallenge:
        round_number, stake = form.cleaned_data["round"], form.cleaned_data["stake"]
        return actions.challenge(viewer.actor(general), round_number, form.opponent, stake, form.played)

    return submit_form(
        request, form, issue, done=lambda made: describe_outcome(made, viewer.voice), then=_list_of(viewer, general)
    ) or render_page(
        request,
        viewer,
        "challenges/new.html",
        acting=general,
        form=form,
        played=form.needs_result or request.POST.get("result"),
        map=scenes.svg(scenes.scene_of(viewer)),
        focus=heartland(viewer.state, general),
        stakes=possible_stakes(viewer, general),
    )


@require_POST
@challenge_page(Access.MEMBER)
def answer(request: HttpRequest, viewer: LeagueViewer, general: str, round_number: int, number: int) -> HttpResponse:
    require_may_act_for(viewer, general)
    form = AnswerForm(request.POST)

    def give() -> GameChallenge:
        given, note = form.cleaned_data["answer"], form.cleaned_data["note"]
        return actions.answer(viewer.actor(general), round_number, number, given, note)

    def next_page(answered: GameChallenge) -> str:
        is_own_game = answered.status is ChallengeStatus.AGREED and general == viewer.me
        return viewer.league.url("battle", round_number, number) if is_own_game else _list_of(viewer, general)

    return submit_button(
        request, give, form=form, done=lambda answered: describe_outcome(answered, viewer.voice), then=next_page
    )


def _list_of(viewer: LeagueViewer, general: str) -> str:
    return viewer.league.url("challenges") if general == viewer.me else viewer.league.url("challenges_for", general)
