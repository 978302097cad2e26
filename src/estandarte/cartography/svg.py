"""The pen: units, colours and safe text, shared by everything that writes SVG.

Pages forbid inline styles, so colours are presentation attributes. Those that change at night also carry a class.
"""

import html
import re
from collections.abc import Iterable
from functools import lru_cache

Point = tuple[float, float]

CELL = 40
MARGIN = 14
LETTERING = 'font-family="Alegreya SC,Georgia,serif" font-weight="700"'
ROUNDED = 'stroke-linejoin="round" stroke-linecap="round"'

# Pieces stand on the map and look the same by day and by night.
BLACK, IVORY, GOLD, RED, TIMBER = "#2a1f16", "#fbf4df", "#e9b93c", "#b3221c", "#8a5c30"

# The sheet itself. map.css has a night colour for each of these.
PALETTE = {
    "paper": "#f0e4c3",
    "ink": "#43321f",
    "sea": "#8db4b9",
    "shoal": "#a0c2c1",
    "surf": "#bbd4cb",
    "ripple": "#477780",
    "rock": "#e9dbba",
    "crag": "#9c8566",
    "down": "#dfc88f",
    "leaf": "#9aac6c",
    "shade": "#647c4b",
}

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def paint(fill: str = "", stroke: str = "") -> str:
    """Attributes for a fill and a stroke from the palette. What is not named is not painted."""
    classes = " ".join(f"{prefix}-{role}" for prefix, role in (("mf", fill), ("ms", stroke)) if role)
    return f'class="{classes}" fill="{PALETTE.get(fill, "none")}" stroke="{PALETTE.get(stroke, "none")}"'


def escape(words: str) -> str:
    return html.escape(_NOT_XML.sub("", words))


def polyline(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points).replace(".0", "")


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "z"


def scatter(x: int, y: int) -> int:
    """32 random-looking bits that belong to a place, so that it is always drawn the same."""
    bits = (x * 374761393 + y * 668265263 + 1013904223) & 0xFFFFFFFF
    bits = (bits ^ bits >> 13) * 1274126177 & 0xFFFFFFFF
    return bits ^ bits >> 16


@lru_cache(maxsize=4096)  # a name is measured again at each step of fitting it
def text_width(words: str) -> float:
    """A generous guess, in ems. The reader's browser may use another font."""
    return sum(1.05 if letter > "\u2e7f" or letter in "MW" else 0.72 if letter.isupper() else 0.56 for letter in words)


def shortened(words: str, ems: float) -> str:
    if text_width(words) <= ems:
        return words
    words = words[: int(ems * 2)]
    while words and text_width(words) > ems - 1:
        words = words[:-1]
    return words.rstrip() + "…"
