"""What a challenge league asks of a general. Only the general's own pages may depend on what their plan says."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from estandarte.campaign.challenges.options import without_a_game
from estandarte.campaign.challenges.spoils import Spoils
from estandarte.campaign.state import IN_SEASON
from estandarte.web.challenges import secret_plans
from estandarte.web.challenges.planner import Planner
from estandarte.web.challenges.rows import pending_rows
from estandarte.web.league.todo import Task
from estandarte.web.league.viewer import LeagueViewer


def _is_playing(viewer: LeagueViewer) -> bool:
    state = viewer.state
    return state.rules.has_challenges and state.phase in IN_SEASON and bool(viewer.general and viewer.general.active)


def challenges(viewer: LeagueViewer) -> Iterator[Task]:
    if not _is_playing(viewer):
        return
    state, url, rows = viewer.state, viewer.league.url("challenges"), pending_rows(viewer, viewer.me)
    for row in rows:
        if row.may_accept:
            yield Task(row.text, url, _("Answer"), viewer.deadline if row.challenge.binding else viewer.close_due)
        elif viewer.me in row.challenge.generals:
            yield Task(" ".join((row.text, *row.remarks[-1:])), url, _("Open"), done=True)
    if viewer.me in without_a_game(state):
        due = viewer.deadline if state.early_days else viewer.close_due
        yield Task(_("Find a game: challenge someone, or offer one to anyone"), url, _("Find a game"), due)
    if count := sum(row.may_take for row in rows):
        text = ngettext("%(count)s general offers a game", "%(count)s generals offer a game", count)
        yield Task(text % {"count": count}, url, _("Open"), optional=True)


def claims_and_works(viewer: LeagueViewer) -> Iterator[Task]:
    if not (_is_playing(viewer) and viewer.state.rules.has_plans):
        return
    planner, url = Planner(viewer), viewer.league.url("plan")
    own = planner.own
    if own.entered_by:
        text = _("%(director)s entered your claims and works. Check that they are what you sent")
        if not viewer.state.rules.has_resources:
            text = _("%(director)s entered your claims. Check that they are what you sent")
        yield Task(text % {"director": own.entered_by}, url, _("Review"), optional=True)
    if own.sealed:
        return
    if viewer.state.rules.has_claims and None in planner.preview.claim_options().values():
        left = planner.preview.points_left
        text = ngettext("You have %(count)s claim point to spend", "You have %(count)s claim points to spend", left)
        # A reminder on Discord is public, so it may tell that nothing is saved, and never what is.
        yield Task(text % {"count": left}, url, _("Claim land"), None if own.version else viewer.close_due)
    elif own.plan.claims:
        yield Task(_("Your claims are in. You can still change them"), url, _("Review"), viewer.close_due, done=True)
    plots = (square for square, _name in planner.building_plots())
    if not own.plan.site and any(not site.obstacle for square in plots for site in planner.sites_on(square)):
        yield Task(_("You can afford to build"), f"{url}#site", _("Choose"), viewer.close_due, optional=True)


def desk_checklist(viewer: LeagueViewer) -> dict[str, object]:
    """For `challenges/_desk.html`. Of plans it knows only who has saved one."""
    state = viewer.state
    if not state.rules.has_challenges:
        return {}
    points, planned = Spoils(state).points, secret_plans.who_has_planned(viewer.league, state)
    return {
        "pending": sum(challenge.is_pending for challenge in state.challenges.values()),
        "without_claims": [general for general in state.seats if points[general] and general not in planned],
    }
