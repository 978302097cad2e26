"""The two texts in which the map editor holds a map: its terrain, and its homes."""

import re

from estandarte.campaign.board import MAX_GENERALS, Board, Shape
from estandarte.campaign.ruleset import Ruleset
from estandarte.formats.errors import BadInput
from estandarte.formats.maps import read_map
from estandarte.formats.maps.legend import check_squares
from estandarte.formats.text import excerpt
from estandarte.i18n import _


def read_terrain(text: str, rules: Ruleset) -> Board:
    """A letter for each square, or any other map that needs no legend."""
    rows = tuple(text.split())
    letters = {row.letter for row in rules.terrains.values()}
    if set(text) <= {*letters, "\r", "\n"} and len(set(map(len, rows))) == 1:
        check_squares(len(rows[0]), len(rows))
        return rules.fit(Board(rows))
    found = read_map(text, rules=rules)
    if found.shape is not Shape.SQUARE:
        raise BadInput(_("This map has a shape of its own. Bring it in with “Import a map”."))
    if found.board is None:
        mark, message = found.unmatched[0], _("Row %(row)d, column %(column)d: %(mark)s is not a terrain.")
        raise BadInput(message % {"row": mark.row, "column": mark.column, "mark": mark.label})
    return found.board


def read_homes(text: str) -> list[tuple[int, str]]:
    """From each line, a square and the name that may follow it."""
    homes: list[tuple[int, str]] = []
    for line in filter(str.strip, text.splitlines()):
        if len(homes) == MAX_GENERALS:
            raise BadInput(_("A map has at most %(limit)d homes.") % {"limit": MAX_GENERALS})
        number, *name = line.split()
        if not re.fullmatch(r"[0-9]{1,5}", number):
            raise BadInput(_("“%(line)s” does not begin with the number of a square.") % {"line": excerpt(line)})
        homes.append((int(number), " ".join(name)))
    return homes
