"""What a director is shown of a map before a league starts on it. The homes need not be sound yet."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from estandarte.cartography.fairness import Start, judge_starts
from estandarte.cartography.marching import Marches
from estandarte.cartography.scene import Mark, Scene
from estandarte.refusal import Refusal

# Our own bounds on `Fairness.spread`. Generated maps for 26 are under the first.
EVEN, UNEVEN = 0.12, 0.25


class MapReview(Struct, frozen=True):
    scene: Scene
    refusal: Refusal | None
    """For the first home that is repeated or not on land. The rest of the review leaves such homes out."""
    starts: dict[int, Start]
    """By the number that the home has in the scene."""
    evenness: Literal["even", "middling", "uneven"]
    least_land: int
    most_land: int
    unreachable: tuple[int, ...]
    landmasses: int
    """Those that have a home."""
    borderless: bool = False
    """A list of territories with no borders, where nothing is meant to be reached on foot."""


def review_map(blank: Scene, homes: Sequence[int]) -> MapReview:
    board = blank.board
    sound = [home for home in dict.fromkeys(homes) if home in board.land]
    try:
        refusal, fairness = None, judge_starts(board, homes)
    except Refusal as fault:
        refusal, fairness = fault, judge_starts(board, sound)
    numbers = {home: number for number, home in enumerate(homes, 1) if home in board.terrain}
    borderless = not (board.shape.is_grid or board.borders)
    unreachable = fairness.unreachable if sound and not borderless else ()
    marks = (
        *(Mark(square, "unreachable") for square in unreachable),
        *(Mark(home, "home", str(number)) for home, number in numbers.items()),
    )
    shares = [start.land for start in fairness.starts]
    return MapReview(
        scene=replace(blank, marks=marks),
        refusal=refusal,
        starts={numbers[start.home]: start for start in fairness.starts},
        evenness="even" if fairness.spread <= EVEN else "middling" if fairness.spread <= UNEVEN else "uneven",
        least_land=round(min(shares, default=0)),
        most_land=round(max(shares, default=0)),
        unreachable=unreachable,
        landmasses=0 if borderless else sum(not land.isdisjoint(sound) for land in Marches(board).landmasses()),
        borderless=borderless,
    )
