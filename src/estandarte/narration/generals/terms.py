"""The words that the rest of the narration is made of."""

from estandarte.generals.board import Side
from estandarte.i18n import _, ngettext, pgettext


def side_name(side: Side) -> str:
    return pgettext("Generals side", "Red") if side == "red" else pgettext("Generals side", "Blue")


def general_name(side: Side, number: int) -> str:
    name = _("Red general %(number)d") if side == "red" else _("Blue general %(number)d")
    return name % {"number": number}


def regiments(count: int) -> str:
    return ngettext("%(count)d regiment", "%(count)d regiments", count) % {"count": count}


def roads(count: int) -> str:
    return ngettext("%(count)d road", "%(count)d roads", count) % {"count": count}


def regiments_and_car(count: int, car: bool) -> str:
    """What an army or a transfer is made of."""
    if not car:
        return regiments(count)
    return _("%(regiments)s and the car") % {"regiments": regiments(count)} if count else _("the car")


def chance_to_win(chance: float) -> str:
    """No battle is certain, so none is rounded to 0 or 100."""
    number = "<1" if chance < 0.005 else ">99" if chance >= 0.995 else f"{100 * chance:.0f}"
    return f"{number}\N{NARROW NO-BREAK SPACE}%"


def board_description(key: str) -> str:
    """Of a board that is shipped."""
    about = {
        "vega": _("One supply road with branches: a single general can lay a siege. Best for a first game."),
        "sierra": _("Supply goes round the mountains both ways, so it takes two generals to besiege an abbey."),
    }
    return about[key]
