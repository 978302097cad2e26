"""The key to the map's signs."""

from collections.abc import Iterator

from msgspec import Struct

from estandarte.campaign.kinds import Going, Icon
from estandarte.cartography import pieces
from estandarte.cartography.arrows import draw_arrow, draw_trail
from estandarte.cartography.heraldry import Shield, shield_for
from estandarte.cartography.icons import draw_icon, draw_terrain_icon
from estandarte.cartography.landscape import feature
from estandarte.cartography.looks import WASH_OPACITY, Look
from estandarte.cartography.place_lines import draw_walls, draw_ways
from estandarte.cartography.realms import draw_zone
from estandarte.cartography.svg import BLACK, IVORY, paint
from estandarte.i18n import pgettext

SAMPLE_SHIELD = shield_for(1)
OF_REGIONS = ("wall", "way")  # signs that a grid never has
OF_CHALLENGES = ("stake", "claim")
OF_MARCHING = ("at_risk", "zone", "move", "charge", "support", "retreat", "halted", "build", "raze")
OF_RESOURCES = ("site", "income", "build", "raze")
_LAST_BUILT_IN = {"terrains": "water", "banners": "artillery", "constructions": "dock"}


class Sign(Struct, frozen=True):
    key: str
    label: str
    drawing: str
    """SVG elements, in a box 48 across around the origin."""

    @property
    def svg(self) -> str:
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" class="map-sign" viewBox="-24 -24 48 48" width="36" height="36" '
            f'aria-hidden="true">{self.drawing}</svg>'
        )


def legend(shield: Shield = SAMPLE_SHIELD, looks: tuple[Look, ...] = ()) -> list[Sign]:
    """Every sign, labelled in the current language, and in that general's colours."""
    usual = {key: (label, drawing) for key, label, drawing in _signs(shield)}
    signs = {
        key: _sign(key, label, drawing, shield, _ground(key == "water")) for key, (label, drawing) in usual.items()
    }
    for look in looks:
        label, drawing = usual.get(look.key, ("", ""))
        drawing, ground = _drawing(look, shield) or drawing, _ground(look.going is Going.WATER, look.colour)
        signs[look.key] = _sign(look.key, look.label or label, drawing, shield, ground)
        if look.key == "city":
            signs["home"] = _sign("home", usual["home"][0], drawing + pieces.HOME_CROWN, shield, ground)
    follows = {look.key: _LAST_BUILT_IN[look.table] for look in looks if look.key not in usual}
    order = {key: position for position, key in enumerate(usual)}
    return sorted(signs.values(), key=lambda sign: order[follows.get(sign.key, sign.key)])


def icon_sign(icon: Icon) -> Sign:
    return _sign(icon, "", draw_icon(icon), SAMPLE_SHIELD, _ground(icon is Icon.WAVES))


def _sign(key: str, label: str, drawing: str, shield: Shield, ground: str) -> Sign:
    return Sign(key, label, f'{ground}<g color="{shield.tint}" {pieces.INKED}>{drawing}</g>')


def _ground(is_water: bool, colour: str | None = None) -> str:
    box = '<rect x="-24" y="-24" width="48" height="48" rx="6"'
    wash = f'{box} fill="{colour}" fill-opacity="{WASH_OPACITY}"/>' if colour else ""
    return f"{box} {paint('sea' if is_water else 'paper')}/>{wash}"


def _drawing(look: Look, shield: Shield) -> str:
    if look.icon is None:
        return ""
    if look.table == "terrains":
        return draw_terrain_icon(look.icon, 1)
    return (
        pieces.banner(look.key, shield, look.icon)
        if look.table == "banners"
        else pieces.construction(look.key, look.icon)
    )


def _signs(shield: Shield) -> Iterator[tuple[str, str, str]]:
    route = (-20 + 14j, 0 + 10j, 17 - 17j)
    yield "plain", pgettext("map key", "Plain"), f'<g transform="translate(6 -3)">{feature("plain", 0)}</g>'
    yield "hill", pgettext("map key", "Hill"), feature("hill", 0)
    yield "forest", pgettext("map key", "Forest"), feature("forest", 1)
    yield "mountain", pgettext("map key", "Mountain"), feature("mountain", 0)
    yield "water", pgettext("map key", "Water"), feature("water", 1)
    yield (
        "main",
        pgettext("map key", "Main banner"),
        f'<g transform="translate(0 3)">{pieces.banner("main", shield)}</g>',
    )
    yield "secondary", pgettext("map key", "Secondary banner"), pieces.banner("secondary", shield)
    yield "scout", pgettext("map key", "Scout banner"), pieces.banner("scout", shield)
    yield "artillery", pgettext("map key", "Artillery banner"), pieces.banner("artillery", shield)
    yield "at_risk", pgettext("map key", "Banner at risk"), f'<g transform="scale(2)">{pieces.AT_RISK}</g>'
    yield "city", pgettext("map key", "City"), pieces.CONSTRUCTIONS["city"]
    yield "home", pgettext("map key", "Home city"), pieces.CONSTRUCTIONS["city"] + pieces.HOME_CROWN
    yield "fortress", pgettext("map key", "Fortress"), pieces.CONSTRUCTIONS["fortress"]
    yield "zone", pgettext("map key", "Fortress zone"), draw_zone("M-17-17h34v34h-34z", shield.paint)
    yield "pass", pgettext("map key", "Mountain pass"), pieces.CONSTRUCTIONS["pass"]
    yield "dock", pgettext("map key", "Dock"), pieces.CONSTRUCTIONS["dock"]
    yield "site", pgettext("map key", "Under construction"), pieces.site("fortress", 1, 3)
    yield "renown", pgettext("map key", "Gives Renown"), f'<g transform="scale(2)">{pieces.RENOWN}</g>'
    yield "income", pgettext("map key", "Gives income"), f'<g transform="scale(2)">{pieces.INCOME}</g>'
    yield "wall", pgettext("map key", "No way across"), draw_walls("M-18 12l15-15 21-6")
    yield "way", pgettext("map key", "Way between regions"), draw_ways("M-18 14l36-28")
    yield "move", pgettext("map key", "Move"), draw_arrow(route, "move", shield.tint, 0)
    yield "charge", pgettext("map key", "Charge"), draw_arrow(route, "charge", shield.tint, 0)
    yield "support", pgettext("map key", "Support"), draw_arrow(route, "support", shield.tint, 0)
    yield "retreat", pgettext("map key", "Retreat"), draw_arrow(route, "retreat", shield.tint, 0)
    yield "halted", pgettext("map key", "Stopped short"), draw_trail(route)
    yield "battle", pgettext("map key", "Battle"), f'<g transform="scale(1.3)">{pieces.BATTLE}</g>'
    yield "stake", pgettext("map key", "Challenge pending"), f'<g transform="scale(1.3)">{pieces.STAKE}</g>'
    yield "claim", pgettext("map key", "Your claim"), pieces.roundel("1", 13, BLACK, IVORY)
    yield "build", pgettext("map key", "Order to build"), f'<g transform="scale(1.8)">{pieces.WORKS["build"]}</g>'
    yield "raze", pgettext("map key", "Order to raze"), f'<g transform="scale(1.8)">{pieces.WORKS["raze"]}</g>'
