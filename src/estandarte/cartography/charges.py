"""The figures on shields, as silhouettes about 36 units across, centred on the origin.

No outline crosses another, so that the even-odd rule can counterchange a charge over any division.
"""

from math import cos, pi, sin

from estandarte.cartography.svg import polygon


def _shape(points: str) -> str:
    """A closed outline from "x,y" points. One marked ~ is not on the outline, but bends it."""
    first, *rest = points.split()
    path, bending = f"M{first}", False
    for point in [*rest, first]:
        path += f"Q{point[1:]}" if point[0] == "~" else f"{' ' if bending else 'L'}{point}"
        bending = point[0] == "~"
    return path + "z"


def _mirrored(right_half: str) -> str:
    points = right_half.split()
    left_half = [f"~-{point[1:]}" if point[0] == "~" else f"-{point}" for point in reversed(points)]
    return _shape(" ".join(points + [point for point in left_half if not point.startswith("-0,")]))


def _disc(x: float, y: float, radius: float) -> str:
    return f"M{x - radius:g},{y:g}a{radius},{radius} 0 1 0 {2 * radius:g},0a{radius},{radius} 0 1 0 {-2 * radius:g},0z"


def _star(rays: int, outer: float, inner: float) -> str:
    spokes = ((inner if i % 2 else outer, pi * i / rays) for i in range(2 * rays))
    return polygon((length * sin(angle), -length * cos(angle)) for length, angle in spokes)


# In the order that they are dealt, which keeps the intricate ones off the busiest divisions.
CHARGES = {
    "hammer": _mirrored("0,-19 3,-15 9,-15 10,-17 16,-17 16,-2 10,-2 9,-4 3,-4 3,15 5,20 0,20"),
    "star": _star(5, 20, 8.2),
    "tower": _mirrored("0,-17 3,-17 3,-12 7,-12 7,-17 13,-17 13,-7 9,-4 10,13 14,15 14,18 4,18 4,9 ~4,4 0,4"),
    "heart": _mirrored("0,-8 ~3,-15 9,-15 ~17,-14 17,-5 ~16,5 0,19"),
    "fleur-de-lis": _mirrored(
        "0,-21 ~9,-11 3,1 ~6,-9 13,-8 ~22,-4 15,6 ~14,-2 8,3 8,7 5,7 ~7,12 12,12 ~6,17 3,11 ~4,17 0,21"
    ),
    "cross": _mirrored("0,-18 9,-18 ~3,-9 3,-3 ~9,-3 18,-9 18,9 ~9,3 3,3 ~3,9 9,18 0,18"),
    "crown": _mirrored("0,-16 6,-2 11,-10 12,-1 19,-12 15,8 0,8") + _mirrored("0,11 15,11 14,16 0,16"),
    "ring": _disc(0, 0, 17) + _disc(0, 0, 9.5),
    "anchor": _mirrored(
        "0,-21 ~5,-21 5,-16 2.5,-12 2.5,-10 9,-10 9,-6 2.5,-6 2.5,12 ~9,12 11,6 8,5 16,-1 17,9 15,8 ~11,17 0,20"
    )
    + _disc(0, -16.5, 1.8),
    "crescent": _mirrored("0,6 ~11,6 11,-5 ~11,-12 6,-16 ~18,-12 18,0 ~17,17 0,17"),
    "sun": _star(12, 20, 12) + _disc(0, 0, 9) + _disc(0, 0, 6.5),
    "sword": _mirrored("0,-23 4.5,-16 4,6 12,4 12,10 2.5,10 2.5,16 ~7,21 0,23"),
    "fir": _mirrored("0,-21 9,-8 5,-8 13,2 8,2 17,13 3,13 3,20 0,20"),
    "skull": _mirrored("0,-17 ~15,-17 15,-3 ~15,6 9,8 9,17 5,17 5,13 2,13 2,17 0,17")
    + _disc(-6.5, -2, 4)
    + _disc(6.5, -2, 4)
    + _mirrored("0,3 2.5,8 0,8"),
    "key": _shape(
        "-3,-1 ~-11,-4 -10,-12 ~-9,-20 0,-20 ~9,-20 10,-12 ~11,-4 3,-1 3,7 12,7 "
        "12,11 8,11 8,14 12,14 12,18 3,18 3,21 -3,21"
    )
    + _disc(0, -11, 4),
    "lightning": _shape("-2,-20 12,-20 4,-5 14,-5 -8,22 -2,3 -13,3"),
    "chalice": _mirrored("0,-17 14,-17 ~14,0 3,3 3,11 ~5,15 11,15 11,19 0,19"),
    "trefoil": _mirrored("0,-19 ~8,-19 8,-11 ~8,-7 5,-4 ~18,-9 18,3 ~15,15 2,6 ~2,14 7,19 0,19"),
    "axe": _mirrored("0,-21 2.5,-17 2.5,-10 ~8,-10 11,-18 ~25,-6 11,6 ~8,-2 2.5,-2 2.5,21 0,21"),
    "eagle": _mirrored(
        "0,-10 3,-18 8,-18 12,-14 6,-13 4,-6 ~12,-6 19,-15 20,-6 16,-4 19,1 14,1 15,7 10,4 5,3 12,14 8,14 3,9 5,18 0,21"
    ),
    "bell": _mirrored("0,-19 3,-18 3,-15 ~10,-13 10,-3 ~10,7 17,10 17,13 4,13 ~4,19 0,19"),
    "arrowhead": _mirrored("0,-20 17,13 4,5 4,19 0,19"),
    "bull": _mirrored("0,-7 6,-7 ~14,-8 12,-19 ~24,-8 10,-1 16,2 9,4 5,13 ~8,19 0,19")
    + _disc(-4, 2, 1.6)
    + _disc(4, 2, 1.6),
    "mascle": _mirrored("0,-21 16,0 0,21") + _mirrored("0,-10 7.5,0 0,10"),
    "flame": _shape(
        "1,-21 ~3,-12 8,-5 ~11,-8 11,-12 ~25,15 3,19 ~9,12 0,3 ~-8,12 -3,19 ~-22,14 -12,-7 ~-10,-2 -7,-1 ~-9,-13 1,-21"
    ),
    "horseshoe": _mirrored("0,10 ~9,10 9,-1 ~9,-8 5,-16 15,-17 14,-12 ~17,-6 17,0 ~16,18 0,18"),
}
