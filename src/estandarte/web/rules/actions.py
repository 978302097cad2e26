"""Changing a league's rules: at once before the start, and afterwards by announcing a change."""

from collections.abc import Collection

from django.utils.translation import gettext as _
from msgspec.structs import replace

from estandarte.campaign.amendments import AmendRules, WithdrawAmendment, changed, require_rows_kept
from estandarte.campaign.citations import Rule
from estandarte.campaign.conflicts import check_settings
from estandarte.campaign.kinds import MAX_KINDS
from estandarte.campaign.places import check_places
from estandarte.campaign.ruleset import KIND_TABLES, KindRules, Ruleset
from estandarte.narration.campaign import terms
from estandarte.refusal import Refusal
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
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
            _replace_rules(locked, wanted)


def row_version(row: KindRules | None) -> str:
    return version_of(row)


def save_kind(actor: Actor, table: str, key: str, row: KindRules | None, version: str | None = None) -> None:
    """Add or replace a terrain, construction or banner, or with no row remove it."""
    with lock_league(actor, Access.DIRECTOR, When.BEFORE_THE_START) as locked:
        _replace_rules(locked, with_kind(locked.state.rules, table, key, row, version))


def with_kind(rules: Ruleset, table: str, key: str, row: KindRules | None, version: str | None) -> Ruleset:
    held = getattr(rules, table)
    if held.get(key) == row:
        return rules
    reason = _("This row has changed since you opened the page. Check it and send it again.")
    require_version(version, row_version(held.get(key)), reason)
    if row is None:
        _require_removable(rules, table, key)
    elif key not in held and len(held) >= MAX_KINDS:
        raise ActionRejected(_("A table has at most %(limit)s rows.") % {"limit": MAX_KINDS})
    try:
        return changed(rules, {(table, key): row})
    except ValueError:  # its letter or its terrain has just been taken by another change
        raise ActionRejected(reason) from None


def _require_removable(rules: Ruleset, table: str, key: str) -> None:
    if KIND_TABLES[table].of(key).is_built_in or (table, key) == ("banners", rules.main_banner):
        raise ActionRejected(_("This row can be renamed, but not removed."))
    needing = [kind for kind in rules.constructions if table == "terrains" and key in rules.built_on(kind)]
    if needing:
        names = terms.listed(terms.construction(kind, rules) for kind in needing)
        raise ActionRejected(_("First take this terrain off what is built on it: %(names)s.") % {"names": names})


def _replace_rules(locked: LockedLeague, rules: Ruleset) -> None:
    """The saved map must still make sense."""
    state = locked.state
    require_rows_kept(state, rules)
    for terrain in set(state.board.terrain.values()):
        if rules.terrains[terrain].letter != state.rules.terrains[terrain].letter:
            message = _("“%(row)s” is on the map, so it keeps its letter.")
            raise ActionRejected(message % {"row": terms.terrain(terrain, state.rules)})
    board = rules.fit(state.board)
    for home in locked.league.homes:
        if home not in board.land:
            raise Refusal("home_not_on_land", Rule.START, square=home)
    check_places(board, state.places)
    check_settings(rules, board)
    set_rules(locked.league, rules)
    locked.league.save(update_fields=["ruleset"])


def announce_change(actor: Actor, proposed: Ruleset, round_number: int, note: str, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        require_rules_version(version, locked.state.rules)
        locked.submit(AmendRules(round_number, proposed, note))


def withdraw_change(actor: Actor, number: int) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        locked.submit(WithdrawAmendment(number))
