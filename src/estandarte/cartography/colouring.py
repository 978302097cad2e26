"""Flat colours for the political view: each realm's own tint, unless a neighbour's is too like it."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from math import sqrt

from estandarte.cartography.heraldry import COLOURS
from estandarte.cartography.svg import IVORY

TINTS = tuple(tint for _paint, *tints in COLOURS.values() for tint in tints)
CLEAR_DIFFERENCE = 170  # on `difference`'s scale, where black to white is 765
PALENESS = 0.3


def flat_colours(
    tints: Mapping[str, str], neighbours: Mapping[str, Collection[str]], kept: Collection[str] = ()
) -> dict[str, str]:
    """The earlier of two alike keeps its tint. The later takes the likest that clashes with nothing beside it.

    Those in `kept` never change, since a key names their colours.
    """
    chosen = {key: tints[key] for key in kept}
    for key, own in tints.items():
        if key in kept:
            continue
        settled = [chosen[other] for other in neighbours[key] if other in chosen]
        if _clearance(own, settled) < CLEAR_DIFFERENCE:
            waiting = [tints[other] for other in neighbours[key] if other not in chosen]
            likest = sorted(TINTS, key=lambda tint: difference(tint, own))
            chosen[key] = _clearest(likest, settled, waiting)
        else:
            chosen[key] = own
    return {key: _paler(tint) for key, tint in chosen.items()}


@lru_cache(maxsize=1024)
def difference(one: str, other: str) -> float:
    """The "redmean" distance, a cheap guess at how unlike two colours look."""
    (red, green, blue), (red2, green2, blue2) = _channels(one), _channels(other)
    redness = (red + red2) / 512
    return sqrt((2 + redness) * (red - red2) ** 2 + 4 * (green - green2) ** 2 + (3 - redness) * (blue - blue2) ** 2)


def _clearest(tints: list[str], settled: list[str], waiting: list[str]) -> str:
    """The first of those that stand out best from the settled colours, and then from the waiting ones."""
    ranks = {}
    for tint in tints:
        ranks[tint] = _clearance(tint, settled), _clearance(tint, waiting)
        if min(ranks[tint]) == CLEAR_DIFFERENCE:
            break
    return max(ranks, key=ranks.__getitem__)


def _clearance(tint: str, others: list[str]) -> float:
    return min([CLEAR_DIFFERENCE, *(difference(tint, other) for other in others)])


def _paler(tint: str) -> str:
    pairs = zip(_channels(tint), _channels(IVORY), strict=True)
    return "#" + bytes(round(own + (ivory - own) * PALENESS) for own, ivory in pairs).hex()


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])
