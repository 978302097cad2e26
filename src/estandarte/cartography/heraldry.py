"""A coat of arms for each general: a division, a colour and a metal, and a counterchanged charge."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, product
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from estandarte.cartography.charges import CHARGES
from estandarte.cartography.svg import BLACK, Point, escape, polygon

Outline = tuple[Point, ...]

METALS = {"or": "#f0c64e", "argent": "#f8f3e6"}

# Each colour, then the tint of its realm when borne with gold and with silver.
COLOURS = {
    "gules": ("#b8232a", "#d8232f", "#f0766c"),
    "azure": ("#1f4fa3", "#1f55d0", "#6f93ee"),
    "vert": ("#1f7038", "#0f8038", "#45c46f"),
    "tenné": ("#c25a12", "#f2690a", "#ffa63d"),
    "purpure": ("#6a2c91", "#6c1fb0", "#b377e6"),
    "teal": ("#0e7277", "#00787e", "#1cc4b0"),
    "rose": ("#c23a78", "#e81f84", "#fb86bd"),
    "ochre": ("#8f6a0c", "#b98a00", "#f0d000"),
    "sable": ("#26242b", "#2b2b36", "#838b9b"),
    "celeste": ("#2479b5", "#0089c9", "#3dbff5"),
    "murrey": ("#781c45", "#861044", "#bb2fc0"),
    "olive": ("#59701a", "#5c7000", "#93c918"),
    "brunâtre": ("#69391c", "#74340f", "#c07b52"),
}


def _outline(points: str) -> Outline:
    return tuple((float(x), float(y)) for x, y in (point.split(",") for point in points.split()))


_CURVE = _outline("30,2 29.3,9 27.4,15.5 24.3,21.5 20,27 14.5,32 7.8,36.4")
ESCUTCHEON: Outline = ((-30, -32), (30, -32), *_CURVE, (0, 40), *((-x, y) for x, y in reversed(_CURVE)))

# The parts of the field that take the second tincture. They overshoot, and are cut to the shield or flag.
DIVISIONS = {
    name: tuple(map(_outline, parts))
    for name, parts in {
        "chief": ["-99,-99 99,-99 99,-23 -99,-23"],
        "per pale": ["0,-99 99,-99 99,99 0,99"],
        "bordure": [
            "-99,-99 99,-99 99,99 -99,99",
            "-24,-26 24,-26 24,2 22,13 16,23 8,30 0,33.5 -8,30 -16,23 -22,13 -24,2",
        ],
        "per bend": ["-90,-96 90,96 -90,96"],
        "flanches": [
            "-99,-60 -32,-32 -25,-21 -21,-9 -21,5 -25,18 -32,30 -99,60",
            "99,-60 32,-32 25,-21 21,-9 21,5 25,18 32,30 99,60",
        ],
        "per fess": ["-99,1 99,1 99,99 -99,99"],
        "chief indented": [
            "-99,-99 99,-99 99,-29 30,-29 22.5,-20 15,-29 7.5,-20 0,-29 -7.5,-20 -15,-29 -22.5,-20 -30,-29 -99,-29"
        ],
        "quarterly": ["0,0 0,-99 99,-99 99,0", "0,0 0,99 -99,99 -99,0"],
        "base": ["-99,24 99,24 99,99 -99,99"],
        "vêtu": ["-99,-99 99,-99 99,99 -99,99", "0,-38 34,0 0,38 -34,0"],
        "pale": ["-99,-99 -21,-99 -21,99 -99,99", "99,-99 21,-99 21,99 99,99"],
        "per bend sinister": ["90,-96 -90,96 90,96"],
        "cantons": ["-99,-99 -16,-99 -16,-18 -99,-18", "99,-99 16,-99 16,-18 99,-18"],
    }.items()
}


class Shield(Struct, frozen=True):
    division: str
    colour: str
    metal: str
    charge: str
    metal_field: bool = False

    @property
    def paint(self) -> str:
        """The colour itself, dark enough to carry light lettering."""
        return COLOURS[self.colour][0]

    @property
    def tint(self) -> str:
        """The colour of the realm on the map."""
        return COLOURS[self.colour][1 if self.metal == "or" else 2]

    @property
    def design(self) -> tuple[str, str]:
        """What tells it from others without colour."""
        return self.division, self.charge


# Arms that a player chose are numbered from here. Numbers are stored, so the tables keep their order and length.
_FIRST_CHOSEN = 900_000
_PARTS: tuple[tuple[object, ...], ...] = (
    tuple(DIVISIONS),
    tuple(COLOURS),
    tuple(METALS),
    tuple(CHARGES),
    (False, True),
)
TINTS = tuple(product(COLOURS, METALS))


def number_of(shield: Shield) -> int:
    number = 0
    for options, chosen in zip(_PARTS, astuple(shield), strict=True):
        number = number * len(options) + options.index(chosen)
    return _FIRST_CHOSEN + number


def _chosen(number: int) -> Shield:
    parts: list[Any] = []
    for options in reversed(_PARTS):
        number, index = divmod(number, len(options))
        parts.insert(0, options[index])
    return Shield(*parts)


def free_shields(taken: Iterable[int]) -> Iterator[int]:
    """The numbers to deal next. While a tint is free, they pass over any that a player has chosen."""
    numbers = set(taken)
    chosen = [shield_for(number) for number in numbers if number >= _FIRST_CHOSEN]
    tints, designs = {shield.tint for shield in chosen}, {shield.design for shield in chosen}
    for number in count():
        shield = shield_for(number)
        clashes = shield.design in designs or (number < len(TINTS) and shield.tint in tints)
        if number not in numbers and not clashes:
            yield number


def shield_for(index: int) -> Shield:
    """Counting from 0. Each run of 26 has 26 charges and 26 tints, and no shield comes again before 4,394."""
    if index >= _FIRST_CHOSEN:
        return _chosen(index - _FIRST_CHOSEN)
    lap, place = divmod(index, len(CHARGES))
    return Shield(
        division=list(DIVISIONS)[(place + 6 * (place // len(DIVISIONS)) + lap) % len(DIVISIONS)],
        colour=list(COLOURS)[(place + 3 * lap + lap // len(DIVISIONS)) % len(COLOURS)],
        metal=list(METALS)[place % len(METALS)],
        charge=list(CHARGES)[place],
        metal_field=index % 5 == 3,
    )


def draw_shield(shield: Shield, label: str = "") -> str:
    """A whole SVG, a little taller than its line of text unless CSS sizes it. With no label it is decoration."""
    role = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="shield" viewBox="-32 -34 64 76" width="27" height="32" {role}>'
        f"{arms(shield)}</svg>"
    )


@lru_cache(maxsize=4096)
def arms(shield: Shield, outline: Outline = ESCUTCHEON) -> str:
    """The arms within a convex, clockwise outline. They need no ids, so a page can repeat or hide them freely."""
    field, figure = shield.paint, METALS[shield.metal]
    if shield.metal_field:
        field, figure = figure, field
    edge = polygon(outline)
    division = _division(shield.division, outline)
    return (
        f'<path d="{edge}" fill="{field}" stroke="none"/>'
        f'<path d="{division}{CHARGES[shield.charge]}" fill="{figure}" fill-rule="evenodd" stroke="none"/>'
        f'<path d="{edge}" fill="none" stroke="{BLACK}" stroke-width="3" stroke-linejoin="round"/>'
    )


@lru_cache(maxsize=64)
def _division(name: str, outline: Outline) -> str:
    return "".join(polygon(cut) for part in DIVISIONS[name] if (cut := _cut(part, outline)))


def _cut(shape: Outline, window: Outline) -> list[Point]:
    """Sutherland–Hodgman clipping."""
    points = list(shape)
    for (x1, y1), (x2, y2) in zip(window, (*window[1:], window[0]), strict=True):
        depths = [(x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) for x, y in points]
        kept = []
        for i, (x, y) in enumerate(points):
            if depths[i - 1] * depths[i] < 0:
                part = depths[i] / (depths[i] - depths[i - 1])
                kept.append((x + (points[i - 1][0] - x) * part, y + (points[i - 1][1] - y) * part))
            if depths[i] >= 0:
                kept.append((x, y))
        points = kept
    return points
