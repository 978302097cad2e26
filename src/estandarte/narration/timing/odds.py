"""What the odds assume, and their figures in words."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate
from typing import Any

from estandarte.i18n import _, pgettext
from estandarte.narration.timing.rulings import Ruling
from estandarte.narration.timing.terms import decimal, percent, suit_name, suit_names
from estandarte.timing.odds import Odds, Outcome, Stone, TriggerOdds
from estandarte.timing.order import Side


def duel_side_name(side: Side) -> str:
    return pgettext("duel", "Attacker") if side == "attacker" else pgettext("duel", "Defender")


def stone_name(stone: Stone) -> str:
    if stone.suit:
        return _("Attacker buys %(suit)s") % {"suit": suit_name(stone.suit)}
    if stone.buys == "prevention":
        return _("Defender buys a prevention flip")
    return _("Attacker buys a plus") if stone.side == "attacker" else _("Defender buys a plus")


def assumptions() -> tuple[Ruling, ...]:
    return (
        Ruling(
            "house", _("Each side keeps its highest allowed card; the attacker prefers one with the required suits.")
        ),
        Ruling("house", _("A side that would lose cheats in the lowest card that wins, if its hand is given.")),
        Ruling("house", _("Nobody cheats the damage, and the duel’s cards are gone from the deck for that flip.")),
        Ruling("house", _("For a trigger’s chance, a tie between equal cards goes to the card with its suit.")),
        Ruling("background", _("No cheating on a minus, on your own black joker, or against a flipped red joker.")),
        Ruling("background", _("If a deck runs out, the cards already seen are shuffled to make a new one.")),
        Ruling("unconfirmed", _("The attacker wins ties, and no flip has more than three extra cards.")),
        Ruling("unconfirmed", _("A prevention flip stops 1, 2 or 3 damage; the red joker all, the black none.")),
    )


def own_chance(success: Fraction, defending: bool) -> Fraction:
    return 1 - success if defending else success


def distribution(chances: Mapping[int, Fraction]) -> list[tuple[int, str, str, str]]:
    """Each amount with the width of its bar, its chance, and the chance of that much or more."""
    at_least = reversed(list(accumulate(reversed(list(chances.values())))))
    tallest = max(chances.values(), default=1)
    return [
        (amount, _width(chance / tallest), percent(chance), percent(or_more))
        for (amount, chance), or_more in zip(chances.items(), at_least, strict=True)
    ]


def outcome_report(outcome: Outcome, triggers: Iterable[TriggerOdds], defending: bool) -> dict[str, Any]:
    """The figures that both editions give."""
    chance = own_chance(outcome.success, defending)
    return {
        "defending": defending,
        "chance": percent(chance),
        "exact": str(chance),
        "bar": _width(chance),
        "mean": decimal(outcome.mean_damage),
        "damage": distribution(outcome.damage or {}),
        "triggers": [
            (suit_names(row.suits), percent(row.available), percent(row.with_win))
            for row in triggers
            if (row.side == "defender") == defending
        ],
    }


def odds_report(found: Odds, defending: bool) -> dict[str, Any]:
    """Every figure of an answer in the reader's notation, from the side of whoever asks."""

    def mine(success: Fraction) -> Fraction:
        return own_chance(success, defending)

    outcome, is_mine = found.outcome, {"attacker": not defending, "defender": defending}
    return {
        **outcome_report(outcome, found.triggers, defending),
        "plus_backfires": any(
            stone.buys == "plus" and is_mine[stone.side] and mine(stone.outcome.success) < mine(outcome.success)
            for stone in found.stones
        ),
        "stones": [
            {
                "name": stone_name(stone),
                "mine": is_mine[stone.side],
                "chance": percent(mine(stone.outcome.success)),
                "change": percent(mine(stone.outcome.success) - mine(outcome.success), signed=True),
                "mean": decimal(stone.outcome.mean_damage),
                "mean_change": decimal(stone.outcome.mean_damage - outcome.mean_damage, signed=True),
            }
            for stone in sorted(found.stones, key=lambda stone: not is_mine[stone.side])
        ],
    }


def _width(share: Fraction) -> str:
    """Text, so that the template does not give SVG a decimal comma."""
    return f"{float(share):.2%}"
