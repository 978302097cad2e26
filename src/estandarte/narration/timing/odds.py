"""What the odds assume, and the names of their rows."""

from estandarte.i18n import _, pgettext
from estandarte.narration.timing.rulings import Ruling
from estandarte.narration.timing.terms import suit_name
from estandarte.timing.odds import Stone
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
