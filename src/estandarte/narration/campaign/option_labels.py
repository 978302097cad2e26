"""The settings that only some leagues use, each with its label and its help."""

from typing import NamedTuple

from estandarte.campaign.ruleset import Credit, Mode, Reach, Stakes, TeamRenown
from estandarte.i18n import _, pgettext

Choice = Credit | Mode | Reach | Stakes | TeamRenown


class Option(NamedTuple):
    label: str
    help: str


def team_options() -> dict[str, Option]:
    """By the ruleset's field."""
    return {
        "team_renown": Option(_("A team's Renown"), _("Choose the average if the teams are not all the same size.")),
    }


def mode_options() -> dict[str, Option]:
    return {
        "mode": Option(
            _("How land is won"),
            _(
                "Banners march across the map, or generals play for places. It cannot change once the league "
                "has started."
            ),
        ),
    }


def challenge_options() -> dict[str, Option]:
    first_game = _("Earned in two generals' first game of a round, and spent on places at its close.")
    return {
        "games_per_round": Option(_("Most games for a general in a round"), _("Open challenges count. 0 is no limit.")),
        "challenge_days": Option(
            _("Days for first challenges"),
            _(
                "These are checked together, by initiative, so being quick wins nothing. With 0, each is "
                "checked as it comes."
            ),
        ),
        "declining_forfeits": Option(
            _("Declining a first challenge is a forfeit"),
            _(
                "So is not answering. It applies to one challenge a round for each general, and needs days "
                "for first challenges."
            ),
        ),
        "answer_hours": Option(
            _("Hours to answer a first challenge"),
            _("Counted from when it is checked. They matter only if declining is a forfeit."),
        ),
        "reach": Option(
            _("Places within reach"), _("For stakes and claims. A general who is boxed in reaches anywhere.")
        ),
        "stakes": Option(
            _("Places that can be staked"),
            _("Change it from a later round to give the season phases, such as neutral land first."),
        ),
        "claim_win": Option(_("Claim points for a win"), first_game),
        "claim_draw": Option(_("Claim points for a draw"), first_game),
        "claim_loss": Option(_("Claim points for a loss"), first_game),
        "claim_neutral": Option(_("Points to claim a neutral place"), _("Points left over at the close are lost.")),
        "claim_conquest": Option(
            _("Points to claim a rival's place"), _("The rival must have been beaten that round, or be inactive.")
        ),
        "claim_garrison": Option(
            _("Extra points to claim a garrison"), _("Added where a construction has a garrison.")
        ),
    }


def choice_name(choice: Choice) -> str:
    return {
        Credit.NOTHING: pgettext("setting", "Only the director records them"),
        Credit.RECORD: pgettext("setting", "Are friendlies"),
        Credit.PLAYED: pgettext("setting", "Count as having played"),
        Credit.VICTORY: pgettext("setting", "Count as having played, and for a victory"),
        Mode.MARCHING: pgettext("setting", "By marching"),
        Mode.CHALLENGES: pgettext("setting", "By challenges"),
        Reach.BORDER: pgettext("setting", "Those next to one's own land"),
        Reach.ANYWHERE: pgettext("setting", "The whole map"),
        Stakes.ANY: pgettext("setting", "Neutral and held ones"),
        Stakes.NEUTRAL: pgettext("setting", "Only neutral ones"),
        Stakes.HELD: pgettext("setting", "Only held ones"),
        Stakes.NEUTRAL_FIRST: pgettext("setting", "Neutral ones first, then held ones"),
        TeamRenown.SUM: pgettext("setting", "The sum of its members'"),
        TeamRenown.MEAN: pgettext("setting", "The average of its members'"),
    }[choice]
