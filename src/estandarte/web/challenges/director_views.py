"""A director pairs two generals, strikes out a game, or enters a plan that a player sent by message."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from estandarte.narration.campaign.challenges.events import describe_plan
from estandarte.web.challenges import actions
from estandarte.web.challenges.forms import PairingForm, ProxyPlanForm
from estandarte.web.challenges.pages import challenge_page
from estandarte.web.challenges.rows import pending_rows
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league import scenes
from estandarte.web.league.form_fields import generals
from estandarte.web.league.pages import render_page
from estandarte.web.league.permissions import Access, may_judge
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.site.caching import secret_page


@require_http_methods(["GET", "POST"])
@challenge_page(Access.DIRECTOR)
def arrange_games(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    form = PairingForm(viewer, request.POST or None)

    def pair() -> None:
        chosen = form.cleaned_data
        actions.arrange_game(viewer.actor(), chosen["round"], chosen["general"], chosen["opponent"], chosen["stake"])

    if response := submit_form(request, form, pair, done=_("The game is arranged."), then=request.path):
        return response
    unreported = (battle for battle in viewer.state.battles_in_order() if not battle.report)
    games = [(battle.number, viewer.voice.battle(battle), battle.players) for battle in unreported]
    games += [(row.challenge.number, row.text, row.challenge.generals) for row in pending_rows(viewer, "")]
    return render_page(
        request,
        viewer,
        "challenges/arrange.html",
        form=form,
        map=scenes.svg(scenes.scene_of(viewer)),
        generals=generals(viewer),
        cancellable=[(number, text, may_judge(viewer, players)) for number, text, players in games],
    )


@require_POST
@challenge_page(Access.DIRECTOR)
def cancel_game(request: HttpRequest, viewer: LeagueViewer, round_number: int, number: int) -> HttpResponse:
    return submit_button(
        request,
        lambda: actions.cancel_game(viewer.actor(), round_number, number),
        done=_("The game is cancelled."),
        then=viewer.league.url("arrange_games"),
    )


@require_http_methods(["GET", "POST"])
@secret_page
@challenge_page(Access.DIRECTOR, of_plans=True)
def proxy_plan(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """The form has no version, which would tell whether the general's plan has changed."""
    form = ProxyPlanForm(viewer, request.POST or None)

    def enter() -> str:
        general = form.cleaned_data["general"]
        actions.save_plan(viewer.actor(general), form.cleaned_data["round"], form.plan)
        entered = {"general": viewer.voice.general(general), "plan": describe_plan(form.plan, viewer.voice)}
        return _("Entered for %(general)s. %(plan)s") % entered

    return submit_form(request, form, enter, done=str, then=request.path) or render_page(
        request, viewer, "challenges/for_player.html", form=form, map=scenes.svg(scenes.scene_of(viewer))
    )
