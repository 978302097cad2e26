"""Teams in words."""

from collections.abc import Iterator
from fractions import Fraction

from estandarte.campaign.citations import Rule
from estandarte.campaign.ruleset import Ruleset, TeamRenown
from estandarte.campaign.state import State
from estandarte.campaign.teams import OrdersShared, TeamChangeAnnounced, TeamChanged, team_champions
from estandarte.i18n import _, ngettext, pgettext
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.voice import Voice

TeamEvent = OrdersShared | TeamChangeAnnounced | TeamChanged


def describe_team_event(event: TeamEvent, voice: Voice) -> str:
    match event:
        case OrdersShared(shared=True) if voice.state.rules.has_challenges:
            text = _("%(general)s now shows their plans to their teammates.")
        case OrdersShared() if voice.state.rules.has_challenges:
            text = _("%(general)s no longer shows their plans to their teammates.")
        case OrdersShared(shared=True):
            text = _("%(general)s now shows their orders to their teammates.")
        case OrdersShared():
            text = _("%(general)s no longer shows their orders to their teammates.")
        case TeamChangeAnnounced(team=None):
            text = _("%(general)s will not change team after all.")
        case TeamChangeAnnounced(team=""):
            text = _("%(general)s will leave their team at the close.")
        case TeamChangeAnnounced():
            text = _("%(general)s will join %(team)s at the close.")
        case TeamChanged(team=""):
            text = _("%(general)s leaves %(former)s.")
        case TeamChanged(former=""):
            text = _("%(general)s joins %(team)s.")
        case TeamChanged():
            text = _("%(general)s leaves %(former)s for %(team)s.")
    teams = {name: voice.team(getattr(event, name, None) or "") for name in ("team", "former")}
    return text % {"general": voice.general(event.general), **teams}


def team_figure(renown: Fraction) -> str:
    """An average may not be whole."""
    return f"{float(renown):.2f}".rstrip("0").rstrip(".").replace(".", pgettext("decimal mark", "."))


def describe_team_title(voice: Voice, state: State | None = None) -> str:
    """Empty until there is one."""
    if not (champions := team_champions(state or voice.state)):
        return ""
    text = ngettext("%(teams)s wins the team title.", "%(teams)s share the team title.", len(champions))
    return text % {"teams": terms.listed(map(voice.team, champions))}


def team_refusal_texts() -> dict[str, str]:
    return {
        "team_name": _("The name of %(general)s's team has at most %(limit)s characters, and no space at either end."),
        "team_change_too_late": _("Teams cannot change in the last round."),
        "no_team": _("%(general)s is in no team."),
        "already_teammates": _("%(general)s is a teammate, and so already an ally."),
    }


def team_rules(rules: Ruleset) -> Iterator[tuple[Rule, str, str]]:
    mean = rules.team_renown is TeamRenown.MEAN
    text = terms.sentences(
        _("A general is in one team at most, and nobody attacks a teammate or takes their square."),
        rules.has_alliances and _("Teammates are allies for good, outside the limit on alliances."),
        rules.has_pairings and not rules.has_challenges and _("Pairings keep them apart before anything else."),
        _("Teams change only at a close, and never at the last."),
        _("A team's Renown is its members' average.") if mean else _("A team's Renown is its members' sum."),
        _("The team with most wins the team title, which a tie shares."),
        rules.has_playoff and _("The play-off is still between generals."),
        not rules.has_challenges and _("A general may show their secret orders to their teammates."),
        rules.has_plans and _("A general may show their secret plans to their teammates."),
        (rules.has_plans or not rules.has_challenges)
        and _("They can stop at any time, and it stops by itself when they change team or someone joins theirs."),
    )
    yield Rule.TEAMS, _("Teams"), text
