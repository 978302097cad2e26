"""The rules in words, with a game's own numbers. A refusal names its rule by these keys."""

from typing import NamedTuple

from msgspec.structs import asdict

from estandarte.generals.state import Rules
from estandarte.i18n import _, pgettext


class RuleText(NamedTuple):
    key: str
    text: str
    ours: bool
    """A house rule, where the source is silent or cut off."""


def rulebook(rules: Rules) -> dict[str, list[RuleText]]:
    """The rules under their headings."""
    numbers = asdict(rules) | {"car_range": rules.car_range}

    def source(key: str, text: str) -> RuleText:
        return RuleText(key, text % numbers, ours=False)

    def ours(key: str, text: str) -> RuleText:
        return RuleText(key, text % numbers, ours=True)

    return {
        _("The aim and the board"): [
            ours(
                "victory",
                _(
                    "Take the enemy base and you win. Otherwise, after turn %(turns)d, the player with more buildings "
                    "wins, then the one with more regiments. If both are level, it is a draw."
                ),
            ),
            ours(
                "board",
                _(
                    "The board is places joined by roads. The golden roads are supply routes. Some places are "
                    "buildings, and two of those are the bases; the rest start empty, with no owner."
                ),
            ),
            ours(
                "turns",
                _(
                    "Players take turns. A turn starts with sieges, the limit on generals and reinforcements, in that "
                    "order. Then the generals act, in any order."
                ),
            ),
            ours(
                "take_back",
                _("You may take back your moves, last first, until dice are rolled or the other player is to play."),
            ),
        ],
        _("The opening"): [
            source(
                "opening",
                _(
                    "Each player starts with two generals in the base, with 4 regiments each. A coin picks who opens, "
                    "with one move for each general."
                ),
            ),
            source(
                "swap",
                _(
                    "The other player then either makes two moves from the other side, or takes the opener's side "
                    "with its moves already made. In that case the opener makes two moves from the other side."
                ),
            ),
            ours("first_turn", _("The side that moved first is Red, and it takes the first full turn.")),
            ours("rematch", _("A rematch has no coin: whoever played Blue opens with Red, and the other may swap.")),
        ],
        pgettext("Generals", "The generals"): [
            source("numbers", _("Each general has a number, and starts from the base.")),
            source(
                "leaving",
                _("Only the lowest-numbered general in the base may leave it, and only with at least one regiment."),
            ),
            source(
                "limit",
                _(
                    "A player has at most one general more than buildings. While lost buildings leave that exceeded, "
                    "the highest-numbered general loses 2 regiments a turn for each."
                ),
            ),
            ours(
                "limit_counted",
                _(
                    "The base counts as a building, and the limit is on the generals outside it. The loss is counted "
                    "for each general too many. More generals wait in the base, and none may leave at the limit."
                ),
            ),
            source(
                "going_home",
                _(
                    "A general may disband his army, and its regiments are lost. A general with no regiments, for any "
                    "reason, goes back to the base."
                ),
            ),
            source(
                "transfers",
                _(
                    "Regiments pass between generals on the same place, and between a general and the building that "
                    "he is in."
                ),
            ),
            source("regiments", _("Regiments never move, or stand in the open, without a general.")),
            ours(
                "transfer_limit",
                _(
                    "In a turn, a general takes part in at most one transfer before moving and one after. The one "
                    "after ends his movement."
                ),
            ),
        ],
        pgettext("Generals", "Marching"): [
            ours(
                "movement",
                _(
                    "A general's movement is counted in roads: up to %(movement)d a turn. One who has been sent back "
                    "to the base does not set out again that turn."
                ),
            ),
            source(
                "halting", _("Entering a building or fighting ends a general's movement for the turn, except to flee.")
            ),
            source("deeds", _("A general can capture a building, give battle to an enemy general, or lay a siege.")),
            ours("capture", _("A general who is left in a building with regiments and no defenders captures it.")),
        ],
        pgettext("Generals", "Sieges"): [
            source(
                "siege",
                _("A general who stands on a supply route besieges every enemy building that needs that route."),
            ),
            ours(
                "supply",
                _(
                    "A building is besieged when every supply path to it from its owner's base passes a place held by "
                    "an enemy general with regiments. A base never is."
                ),
            ),
            source(
                "siege_loss", _("At the start of its owner's turn, a besieged building loses 2 regiments from inside.")
            ),
            ours(
                "siege_order", _("Its free regiments go first, then those of the armies in it, highest number first.")
            ),
        ],
        pgettext("Generals", "Reinforcements"): [
            source(
                "reinforcements",
                _(
                    "At the start of the turn, and only then, a player gets regiments: %(regiments_per_building)d for "
                    "the base and for each captured building. This is the one number that the source leaves open to "
                    "change."
                ),
            ),
            source(
                "indoors",
                _("Each general inside a building other than the base takes away as many as a building gives."),
            ),
            ours(
                "never_negative",
                _("Reinforcements are never fewer than none, and all are placed before any general acts."),
            ),
            source("placing", _("They go to any of the player's buildings that are not besieged.")),
        ],
        _("The car"): [
            source(
                "car",
                _(
                    "Each player may have one car, got with the reinforcements. Attached to an army, it doubles its "
                    "movement."
                ),
            ),
            ours(
                "car_cost",
                _(
                    "It costs %(car_cost)d of that turn's reinforcements, and appears in a building that is not "
                    "besieged. It is transferred as regiments are, and is lost with its army or its building."
                ),
            ),
            source(
                "car_range",
                _(
                    "However many armies use it, a car never travels more than twice a general's movement in one "
                    "turn: %(car_range)d roads."
                ),
            ),
            ours(
                "driving",
                _(
                    "Each road driven uses half a road of the general's movement and one of the car's. When the car "
                    "is spent, its army stops with it, and loses it if it flees."
                ),
            ),
        ],
        pgettext("Generals", "Battles"): [
            ours(
                "battle",
                _(
                    "Entering a place with enemy regiments starts a battle, fought in clashes. Each side rolls a die, "
                    "and the lower loses a regiment. On a tie, both do."
                ),
            ),
            ours(
                "bonuses",
                _(
                    "The side with more regiments adds %(numbers_bonus)d to its die. The defender adds "
                    "%(building_bonus)d in a building, or %(base_bonus)d in the base."
                ),
            ),
            ours(
                "defenders",
                _(
                    "Several defenders fight as one. They lose free regiments first, then those of the "
                    "highest-numbered general."
                ),
            ),
            ours(
                "flight",
                _(
                    "After a clash either side, the attacker first, may flee to a neighbouring place that is free of "
                    "enemies. Free regiments cannot flee, and nobody flees from their own base."
                ),
            ),
            ours(
                "instruction",
                _(
                    "The defender follows a standing instruction, which can be changed once a turn: flee when down to "
                    "so many regiments, or never. Generals together follow the lowest-numbered. They flee to a "
                    "building of theirs if they can, and otherwise towards their base."
                ),
            ),
        ],
    }
