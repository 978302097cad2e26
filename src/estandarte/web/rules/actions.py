"""Changing a league's rules: at once before the start, and afterwards by announcing a change."""

from collections.abc import Collection

from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.campaign.amendments import AmendRules, WithdrawAmendment
from estandarte.campaign.ruleset import Ruleset
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access
from estandarte.web.league.store import set_rules
from estandarte.web.league.viewer import Actor
from estandarte.web.rejections import ActionRejected
from estandarte.web.versions import require_version, version_of

ALL_RULES = Ruleset.__struct_fields__


def rules_version(rules: Ruleset, names: Collection[str] = ALL_RULES) -> str:
    return version_of([getattr(rules, name) for name in names])


def require_rules_version(version: str | None, rules: Ruleset, names: Collection[str] = ALL_RULES) -> None:
    reason = _("These rules have changed since you opened the page. Check them and send it again.")
    require_version(version, rules_version(rules, names), reason)


def save_rules(actor: Actor, proposed: Ruleset, version: str | None = None, names: Collection[str] = ALL_RULES) -> None:
    """Take the rules in `names` from `proposed`, and leave the others as they are."""
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        rules = locked.state.rules
        if (wanted := replace(rules, **{name: getattr(proposed, name) for name in names})) != rules:
            require_rules_version(version, rules, names)
            if wanted.has_challenges:
                raise ActionRejected(_("These rules are for a league of challenges, which this site cannot run."))
            set_rules(locked.league, wanted)
            locked.league.save(update_fields=["ruleset"])


def announce_change(actor: Actor, proposed: Ruleset, round_number: int, note: str, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        require_rules_version(version, locked.state.rules)
        locked.submit(AmendRules(round_number, proposed, note))


def withdraw_change(actor: Actor, number: int) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        locked.submit(WithdrawAmendment(number))
