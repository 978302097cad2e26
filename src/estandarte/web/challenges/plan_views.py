"""A general's own claims and new site. Each change is saved at once, and travels only in the body of a POST."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST
from msgspec.structs import replace

from estandarte.cartography.drawing import draw_moment
from estandarte.web.challenges import actions, secret_plans
from estandarte.web.challenges.forms import ClaimListForm, PlanChangeForm
from estandarte.web.challenges.pages import challenge_page
from estandarte.web.challenges.planner import Planner, heartland
from estandarte.web.challenges.secret_plans import OwnPlan
from estandarte.web.forms.sent import sent_version
from estandarte.web.forms.submitting import submit_button, submit_form
from estandarte.web.league import scenes
from estandarte.web.league.pages import render_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.site.caching import secret_page
from estandarte.web.site.requests import is_htmx


def _saved(own: OwnPlan) -> str:
    return _("Saved in secret. Receipt %(receipt)s.") % {"receipt": own.receipt[:8]}


@require_http_methods(["GET", "POST"])
@secret_page
@challenge_page(Access.PLAYER, of_plans=True)
def plan(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    planner = Planner(viewer)
    form = ClaimListForm(viewer, request.POST or None, initial={"claims": " ".join(map(str, planner.plan.claims))})

    def save() -> OwnPlan:
        typed = replace(planner.plan, claims=form.cleaned_data["claims"])
        return actions.save_plan(viewer.actor(), form.cleaned_data["round"], typed, sent_version(request))

    if response := submit_form(request, form, save, done=_saved, then=request.path):
        return response
    scene = scenes.with_plan(scenes.scene_of(viewer), planner.plan)
    if is_htmx(request):
        return render_page(
            request, viewer, "challenges/_plan.html", planner=planner, form=form, overlay=draw_moment(scene)
        )
    return render_page(
        request,
        viewer,
        "challenges/plan.html",
        planner=planner,
        form=form,
        map=scenes.svg(scene),
        focus=heartland(viewer.state, viewer.me),
    )


@require_POST
@secret_page
@challenge_page(Access.PLAYER, of_plans=True)
def change_plan(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    """From the plan's page, or from the place that is `shown` on the map's."""
    form = PlanChangeForm(viewer, request.POST)

    def change() -> OwnPlan:
        changed = form.applied_to(secret_plans.own_plan(viewer).plan)
        return actions.save_plan(viewer.actor(), form.cleaned_data["round"], changed, sent_version(request))

    shown = form.is_valid() and form.cleaned_data["shown"]
    then = f"{viewer.league.url('map')}?square={shown}" if shown else viewer.league.url("plan")
    # A message would push the map down between two taps, and the panel has the receipt.
    return submit_button(request, change, form=form, done="" if is_htmx(request) else _saved, then=then)
