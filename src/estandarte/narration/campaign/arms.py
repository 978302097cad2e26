"""What the parts of a coat of arms are called."""

from estandarte.i18n import pgettext


def colour_names() -> dict[str, str]:
    return {
        "gules": pgettext("arms", "Red"),
        "azure": pgettext("arms", "Blue"),
        "vert": pgettext("arms", "Green"),
        "tenné": pgettext("arms", "Orange"),
        "purpure": pgettext("arms", "Purple"),
        "teal": pgettext("arms", "Teal"),
        "rose": pgettext("arms", "Pink"),
        "ochre": pgettext("arms", "Ochre"),
        "sable": pgettext("arms", "Black"),
        "celeste": pgettext("arms", "Sky blue"),
        "murrey": pgettext("arms", "Mulberry"),
        "olive": pgettext("arms", "Olive"),
        "brunâtre": pgettext("arms", "Brown"),
    }


def metal_names() -> dict[str, str]:
    return {
        "or": pgettext("arms", "gold"),
        "argent": pgettext("arms", "silver"),
    }


def division_names() -> dict[str, str]:
    return {
        "chief": pgettext("arms", "Chief"),
        "per pale": pgettext("arms", "Per pale"),
        "bordure": pgettext("arms", "Bordure"),
        "per bend": pgettext("arms", "Per bend"),
        "flanches": pgettext("arms", "Flanches"),
        "per fess": pgettext("arms", "Per fess"),
        "chief indented": pgettext("arms", "Chief indented"),
        "quarterly": pgettext("arms", "Quarterly"),
        "base": pgettext("arms", "Base"),
        "vêtu": pgettext("arms", "Vêtu"),
        "pale": pgettext("arms", "Pale"),
        "per bend sinister": pgettext("arms", "Per bend sinister"),
        "cantons": pgettext("arms", "Cantons"),
    }


def charge_names() -> dict[str, str]:
    return {
        "hammer": pgettext("arms", "Hammer"),
        "star": pgettext("arms", "Star"),
        "tower": pgettext("arms", "Tower"),
        "heart": pgettext("arms", "Heart"),
        "fleur-de-lis": pgettext("arms", "Fleur-de-lis"),
        "cross": pgettext("arms", "Cross"),
        "crown": pgettext("arms", "Crown"),
        "ring": pgettext("arms", "Ring"),
        "anchor": pgettext("arms", "Anchor"),
        "crescent": pgettext("arms", "Crescent"),
        "sun": pgettext("arms", "Sun"),
        "sword": pgettext("arms", "Sword"),
        "fir": pgettext("arms", "Fir"),
        "skull": pgettext("arms", "Skull"),
        "key": pgettext("arms", "Key"),
        "lightning": pgettext("arms", "Lightning"),
        "chalice": pgettext("arms", "Chalice"),
        "trefoil": pgettext("arms", "Trefoil"),
        "axe": pgettext("arms", "Axe"),
        "eagle": pgettext("arms", "Eagle"),
        "bell": pgettext("arms", "Bell"),
        "arrowhead": pgettext("arms", "Arrowhead"),
        "bull": pgettext("arms", "Bull"),
        "mascle": pgettext("arms", "Mascle"),
        "flame": pgettext("arms", "Flame"),
        "horseshoe": pgettext("arms", "Horseshoe"),
    }
