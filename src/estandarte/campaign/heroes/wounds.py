"""The wound table (R-90 to R-94)."""

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Draft
from estandarte.campaign.heroes.changes import FighterEvent
from estandarte.campaign.heroes.records import Fighter, Mark
from estandarte.campaign.ruleset import Ruleset, Wound
from estandarte.refusal import Refusal


class Wounded(FighterEvent, frozen=True, tag="wounded"):
    """A fallen character's roll takes effect, which may be none."""

    battle: int
    mark: Mark
    roll: int
    permanent: bool = False

    def record(self, draft: Draft) -> None:
        fighter = self.subject(draft)
        self.change(draft, wounds=(*fighter.wounds, self.mark), scars=fighter.scars + (self.mark.id,) * self.permanent)


class WoundStruck(FighterEvent, frozen=True, tag="wound_struck"):
    mark: Mark
    permanent: bool = False

    def record(self, draft: Draft) -> None:
        fighter = self.subject(draft)
        scars = tuple(scar for scar in fighter.scars if not (self.permanent and scar == self.mark.id))
        self.change(draft, wounds=tuple(mark for mark in fighter.wounds if mark != self.mark), scars=scars)


def wound_for(rules: Ruleset, roll: int) -> Wound:
    table = sorted(rules.wounds, key=lambda wound: wound.up_to)
    return next((wound for wound in table if roll <= wound.up_to), table[-1])


def unreachable_wounds(rules: Ruleset) -> list[Wound]:
    """Rows that no roll gives: another has the same highest roll, or the die has too few sides."""
    rolled = {wound_for(rules, roll).id for roll in range(1, rules.wound_die + 1)}
    return [wound for wound in rules.wounds if wound.id not in rolled]


def check_roll(rules: Ruleset, roll: int) -> None:
    if not 1 <= roll <= rules.wound_die:
        raise Refusal("impossible_roll", Rule.WOUNDS, limit=rules.wound_die)


def passing_wounds(rules: Ruleset, fighter: Fighter) -> list[str]:
    """Those that it carries into its next battle and no further."""
    ignored = {*fighter.scars, *(wound.id for wound in rules.wounds if wound.harmless)}
    return [mark.id for mark in fighter.wounds if fighter.still_has(mark) and mark.id not in ignored]


def times_suffered(fighter: Fighter, wound: str) -> int:
    return sum(mark.id == wound for mark in fighter.wounds)


def becomes_permanent(rules: Ruleset, fighter: Fighter, wound: Wound) -> bool:
    """If it is suffered once more."""
    return (
        not wound.harmless
        and wound.id not in fighter.scars
        and times_suffered(fighter, wound.id) + 1 >= rules.wounds_for_permanent
        and len(fighter.scars) < rules.permanent_wounds
    )


def is_lifted(rules: Ruleset, fighter: Fighter, wound: str) -> bool:
    """Whether it stops being permanent if it is struck once."""
    return wound in fighter.scars and times_suffered(fighter, wound) <= rules.wounds_for_permanent


def settle_wound(draft: Draft, battle: int, general: str, key: str, roll: int | None) -> None:
    """Leave a fighter with the wound that `roll` gives for this battle, or with none from it."""
    rules, game = draft.state.rules, draft.state.aftermaths[battle].game
    fighter, wound = draft.state.companies[general].fighters[key], wound_for(rules, roll) if roll else None
    old = next((mark for mark in fighter.wounds if mark.game == game), None)
    if old and wound and old.id == wound.id:
        return
    if old:
        lifted = is_lifted(rules, fighter, old.id)
        draft.emit(WoundStruck(general, key, fighter.name, old, lifted, rule=Rule.TALLIES))
        fighter = draft.state.companies[general].fighters[key]
    if wound and roll:
        permanent = becomes_permanent(rules, fighter, wound)
        rule = Rule.SCARS if permanent else Rule.WOUNDS
        draft.emit(Wounded(general, key, fighter.name, battle, Mark(wound.id, game), roll, permanent, rule=rule))
