"""Teams on the map: their colours, and homes that put teammates together."""

from collections.abc import Collection, Sequence
from itertools import combinations

from estandarte.campaign.board import Board
from estandarte.cartography.svg import BLACK
from estandarte.i18n import pgettext

# New teams take them in this order, so the first few are the easiest to tell apart. The keys are stored.
TINTS = {
    "red": "#d8232f",
    "blue": "#1f55d0",
    "yellow": "#f0d000",
    "green": "#0f8038",
    "purple": "#8a1fb0",
    "orange": "#f7820a",
    "black": "#2b2b36",
    "sky": "#3dbff5",
    "pink": "#fb86bd",
    "lime": "#7fd42a",
    "brown": "#7d4418",
    "grey": "#838b9b",
}


def colour_names() -> dict[str, str]:
    return {
        "red": pgettext("colour", "Red"),
        "blue": pgettext("colour", "Blue"),
        "yellow": pgettext("colour", "Yellow"),
        "green": pgettext("colour", "Green"),
        "purple": pgettext("colour", "Purple"),
        "orange": pgettext("colour", "Orange"),
        "black": pgettext("colour", "Black"),
        "sky": pgettext("colour", "Sky blue"),
        "pink": pgettext("colour", "Pink"),
        "lime": pgettext("colour", "Lime"),
        "brown": pgettext("colour", "Brown"),
        "grey": pgettext("colour", "Grey"),
    }


def pennon(tint: str) -> str:
    """A team's sign, in a box 24 across around the origin."""
    return f'<path d="M-9-11h18v22l-9-6-9 6z" fill="{tint}" stroke="{BLACK}" stroke-width="1.2"/>'


def draw_pennon(tint: str) -> str:
    return f'<svg class="pennon" viewBox="-10 -12 20 24" width="15" height="18" aria-hidden="true">{pennon(tint)}</svg>'


def gather_homes(board: Board, homes: Sequence[int], teams: Sequence[str], fixed: Collection[int] = ()) -> list[int]:
    """The same homes, exchanged in pairs for as long as that brings teammates closer.

    `homes` and `teams` have an item for each general. Whoever has a `fixed` home keeps it.
    """
    if len(set(teams)) < 2:
        return list(homes)
    # Squared, so that a team is a clump and not a line with one member far off.
    apart = [[min(board.distance(one, other), len(board.squares)) ** 2 for other in homes] for one in homes]
    holder = list(range(len(homes)))  # the general at each of the homes
    spread = {team: [sum(row[at] for at in holder if teams[at] == team) for row in apart] for team in set(teams)}
    movable, improved = [at for at, home in enumerate(homes) if home not in fixed], True
    while improved:
        improved = False
        for one, other in combinations(movable, 2):
            ours, theirs = spread[teams[holder[one]]], spread[teams[holder[other]]]
            gain = ours[one] - ours[other] + theirs[other] - theirs[one] + 2 * apart[one][other]
            if ours is not theirs and gain > 0:
                holder[one], holder[other], improved = holder[other], holder[one], True
                for at, row in enumerate(apart):
                    ours[at] += row[other] - row[one]
                    theirs[at] += row[one] - row[other]
    return [home for _general, home in sorted(zip(holder, homes, strict=True))]
