"""The settings that only some leagues use, each with its label and its help."""

from typing import NamedTuple

from estandarte.campaign.ruleset import TeamRenown
from estandarte.i18n import _, pgettext


class Option(NamedTuple):
    label: str
    help: str


def team_options() -> dict[str, Option]:
    """By the ruleset's field."""
    return {
        "team_renown": Option(_("A team's Renown"), _("Choose the average if the teams are not all the same size.")),
        "pair_allies": Option(
            _("Allies may be paired with each other"),
            _("Switched off, pairings keep allies apart where they can. They always try to with teammates."),
        ),
    }


def choice_name(choice: TeamRenown) -> str:
    return {
        TeamRenown.SUM: pgettext("setting", "The sum of its members'"),
        TeamRenown.MEAN: pgettext("setting", "The average of its members'"),
    }[choice]
