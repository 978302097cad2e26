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
