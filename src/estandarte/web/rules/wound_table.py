"""Rows of the wound table that no roll gives. The editor refuses to make one; a file or an old league may have some."""

from django.utils.translation import gettext as _

from estandarte.campaign.amendments import changed, changes, last_round, rules_in
from estandarte.campaign.heroes.wounds import unreachable_wounds
from estandarte.campaign.ruleset import Ruleset
from estandarte.campaign.state import State
from estandarte.narration.campaign import terms
from estandarte.narration.campaign.heroes.terms import localised
from estandarte.web.rejections import ActionRejected


def shadowed_rows(state: State, proposed: Ruleset) -> str:
    """What to tell the director of those that `proposed` would add, counting the changes already announced."""
    announced = rules_in(state, last_round(state))
    already = {wound.id for wound in unreachable_wounds(announced)}
    after = changed(announced, changes(state.rules, proposed))
    shadowed = [wound for wound in unreachable_wounds(after) if wound.id not in already]
    text = _(
        "No roll would give %(rows)s. Each row of the wound table needs a highest roll of its own, "
        "and the die has %(die)s sides."
    )
    names = terms.listed(_("“%(name)s”") % {"name": localised(wound.name)} for wound in shadowed)
    return text % {"rows": names, "die": after.wound_die} if shadowed else ""


def require_reachable_rows(state: State, proposed: Ruleset) -> Ruleset:
    if reason := shadowed_rows(state, proposed):
        raise ActionRejected(reason)
    return proposed
