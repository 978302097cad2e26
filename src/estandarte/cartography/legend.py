"""The key to the map's signs."""

from collections.abc import Iterator

from msgspec import Struct

from estandarte.cartography import pieces
from estandarte.cartography.arrows import draw_arrow, draw_trail
from estandarte.cartography.heraldry import Shield, shield_for
from estandarte.cartography.landscape import feature
from estandarte.cartography.place_lines import draw_walls, draw_ways
from estandarte.cartography.realms import draw_zone
from estandarte.cartography.svg import paint
from estandarte.i18n import pgettext

SAMPLE_SHIELD = shield_for(1)
OF_REGIONS = ("wall", "way")  # signs that a grid never has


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


def legend(shield: Shield = SAMPLE_SHIELD) -> list[Sign]:
    """Every sign, labelled in the current language, and in that general's colours."""
    return [
        Sign(
            key,
            label,
            f'<rect x="-24" y="-24" width="48" height="48" rx="6" {paint("sea" if key == "water" else "paper")}/>'
            f'<g color="{shield.tint}" {pieces.INKED}>{drawing}</g>',
        )
        for key, label, drawing in _signs(shield)
    ]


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
    yield "build", pgettext("map key", "Order to build"), f'<g transform="scale(1.8)">{pieces.WORKS["build"]}</g>'
    yield "raze", pgettext("map key", "Order to raze"), f'<g transform="scale(1.8)">{pieces.WORKS["raze"]}</g>'
