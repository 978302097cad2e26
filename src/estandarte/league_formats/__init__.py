"""Ready-made kinds of league. Each is a ruleset file in `rulesets/`, and a board for a club of any size."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from estandarte.campaign.board import MAX_GENERALS
from estandarte.campaign.forecast import Trial
from estandarte.campaign.places import figures_of
from estandarte.campaign.ruleset import Ruleset
from estandarte.cartography.generate import MIN_GENERALS
from estandarte.formats.rulesets import read_ruleset
from estandarte.i18n import _
from estandarte.league_formats import boards
from estandarte.league_formats.boards import Setup
from estandarte.refusal import Refusal

# Where our house rulings are narrower than La Liga del Martillo's text.
NARROWER_RULINGS = ("charges_per_general", "flight_from_assault", "inactive_land_immune")


@dataclass(frozen=True)
class LeagueFormat:
    id: str
    name: str
    summary: str
    make_board: Callable[[int, int], Setup]
    usual_generals: int = 12
    variant_of: str | None = None
    questions: tuple[str, ...] = ()  # the settings that are put to a new league's director
    is_science_fiction: bool = False
    has_territories: bool = False  # which is what its pages call its regions

    @property
    def rules(self) -> Ruleset:
        return _rules(self.id)

    def setup(self, generals: int, seed: int) -> Setup:
        """The same size and seed always give the same board."""
        if not MIN_GENERALS <= generals <= MAX_GENERALS:
            raise Refusal("generals_out_of_range", least=MIN_GENERALS, most=MAX_GENERALS)
        return self.make_board(generals, seed)

    def is_related_to(self, other: "LeagueFormat") -> bool:
        """One is a variant of the other."""
        return self.variant_of == other.id or other.variant_of == self.id

    def trial(self, generals: int, seed: int) -> Trial:
        """For a forecast, on the board of that size and seed."""
        setup = self.setup(generals, seed)
        return Trial(setup.board, setup.homes, self.rules, figures_of(setup.places), setup.teams, styled=True)


def league_formats() -> dict[str, LeagueFormat]:
    """By id, in the order in which they are offered, and in the reader's language."""
    listed = (
        LeagueFormat(
            "martillo",
            "La Liga del Martillo",
            _(
                "Banners march over a great map of squares under secret orders, found cities and give battle. "
                "Heroes, quests and the Forge give each army a story, and the best four play for the title."
            ),
            boards.league_squares,
            usual_generals=26,
            questions=NARROWER_RULINGS,
        ),
        LeagueFormat(
            "martillo-house",
            _("La Liga del Martillo, house variant"),
            _(
                "The same league with the same numbers, and some rulings of ours: homes cannot be taken, "
                "building pays, and there is something to spend a full treasury on."
            ),
            boards.league_squares,
            usual_generals=26,
            questions=NARROWER_RULINGS,
            variant_of="martillo",
        ),
        LeagueFormat(
            "hex-empires",
            _("Hexagon empires"),
            _(
                "Nobody marches: good results earn points with which to claim hexagons, and your land pays for mines "
                "and castles. The first to hold ten hexagons wins."
            ),
            boards.hexagons,
        ),
        LeagueFormat(
            "border-marches",
            _("Border marches"),
            _(
                "A small map of regions, on which each banner takes one secret step a round. Banners that meet "
                "fight, and a few rich regions between the realms give them a reason to."
            ),
            boards.borderlands,
        ),
        LeagueFormat(
            "turf-war",
            _("Turf war"),
            _(
                "No map, only a list of territories, each with its boon. Challenge a rival and stake one: "
                "the neutral ones go first, and then you take each other's."
            ),
            boards.territories,
            has_territories=True,
        ),
        LeagueFormat(
            "faction-war",
            _("Faction war"),
            _(
                "Two or three teams contest a distant planet. Any game played at the club counts: report it, "
                "and the win pushes your team's front forward."
            ),
            boards.planet,
            is_science_fiction=True,
        ),
    )
    return {each.id: each for each in listed}


def ruleset_file(format_id: str) -> bytes:
    return (files(__name__) / "rulesets" / f"{format_id}.yaml").read_bytes()


@cache
def _rules(format_id: str) -> Ruleset:
    return read_ruleset(ruleset_file(format_id))
