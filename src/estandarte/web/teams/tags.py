"""Teams on other features' pages. In a league without teams, each of these shows nothing."""

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from estandarte.campaign.state import IN_SEASON
from estandarte.campaign.teams import team_champions
from estandarte.cartography.teams import TINTS, draw_pennon
from estandarte.narration.campaign.teams import team_figure
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import Seat, Team
from estandarte.web.teams import lineup
from estandarte.web.teams.shared_lines import order_lines, plan_lines
from estandarte.web.teams.sharing import sharing_version
from estandarte.web.teams.table import ListedTeam, listed_teams

register = template.Library()

register.filter(team_figure)


@register.simple_tag
def pennon(team: Team) -> SafeString:
    return mark_safe(draw_pennon(TINTS[team.colour]))


@register.simple_tag(takes_context=True)
def team_link(context: Context, team: Team) -> SafeString:
    address = context["viewer"].league.url("team", team.key)
    return format_html('<a class="general" href="{}">{}{}</a>', address, pennon(team), team.name)


@register.filter
def team_in(seat: Seat, viewer: LeagueViewer) -> Team | None:
    return viewer.teams.get(lineup.team_of(viewer, seat))


@register.simple_tag(takes_context=True)
def team_mark(context: Context, general: str) -> str:
    """The pennon alone, beside a general's name."""
    viewer: LeagueViewer = context["viewer"]
    if (team := viewer.teams.get(viewer.state.generals[general].team)) is None:
        return ""
    return format_html('<span role="img" aria-label="{0}" title="{0}">{1}</span>', team.name, pennon(team))


@register.simple_tag
def team_table(viewer: LeagueViewer) -> list[ListedTeam]:
    return listed_teams(viewer)


@register.simple_tag
def title_holders(viewer: LeagueViewer) -> list[ListedTeam]:
    champions = team_champions(viewer.state)
    return [listed for listed in listed_teams(viewer) if listed.team.key in champions]


@register.inclusion_tag("teams/_sharing.html", takes_context=True)
def team_orders(context: Context) -> dict[str, object]:
    """The viewer's choice to share, and what teammates have shared. Its page must be a `secret_page`."""
    viewer: LeagueViewer = context["viewer"]
    state, general = viewer.state, viewer.general
    if not (general and general.team and state.phase in IN_SEASON):
        return {}
    if state.rules.has_challenges and not state.rules.has_plans:  # nothing in this league is secret
        return {}
    lines = plan_lines(viewer) if state.rules.has_challenges else order_lines(viewer)
    mates = sorted(state.teammates_of(general.id), key=lambda mate: viewer.names[mate].casefold())
    return {
        "viewer": viewer,
        "me": general,
        "of_plans": state.rules.has_challenges,
        "mates": [(state.generals[mate], [line for line in lines if line.author == mate]) for mate in mates],
        "version": sharing_version(viewer),
    }
