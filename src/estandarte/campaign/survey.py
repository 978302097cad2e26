"""A state indexed by square, for the rules that ask many questions of one map."""

from collections.abc import Iterator

from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.locks import locks_on_orders
from estandarte.campaign.ruleset import ConstructionKind
from estandarte.campaign.state import State


class Survey:
    def __init__(self, state: State) -> None:
        self.state = state
        self.banner_at = {banner.square: banner for banner in state.banners.values()}
        self.locks = locks_on_orders(state)
        self.fortresses: set[int] = set()  # whatever has a zone
        self.garrisons: dict[int, str] = {}  # the owner, by square
        self._zones: dict[int, set[str]] = {}  # whose zones cover a square
        zoned = state.rules.constructions_with[ConstructionTrait.ZONE]
        for square, construction in state.constructions.items():
            if state.garrison_at(square):
                self.garrisons[square] = state.owners[square]
            if construction.kind in zoned:
                self.fortresses.add(square)
                for covered in self.zone_of(square):
                    self._zones.setdefault(covered, set()).add(state.owners[square])

    def zone_of(self, fortress: int) -> Iterator[int]:
        for radius in range(1, self.state.rules.zone_radius + 1):
            yield from self.state.board.ring(fortress, radius)

    def closed_by(self, square: int, general: str) -> str | None:
        """Whose zone closes the square to this general, if anyone's."""
        holders = self._zones.get(square)
        if not holders or general in holders or self.has_trait(general, ConstructionTrait.ZONE, square):
            return None
        return min(holders)

    def has(self, general: str, kind: ConstructionKind, square: int) -> bool:
        construction = self.state.constructions.get(square)
        return construction is not None and construction.kind == kind and self.state.owners[square] == general

    def has_trait(self, general: str, trait: ConstructionTrait, square: int) -> bool:
        """Whether the general has a finished construction with the trait on the square."""
        construction = self.state.constructions.get(square)
        if construction is None or self.state.owners[square] != general:
            return False
        return construction.kind in self.state.rules.constructions_with[trait]

    def defender_of(self, square: int, attacker: str) -> str | None:
        """The other general whose banner or garrison is on the square."""
        banner = self.banner_at.get(square)
        holder = banner.general if banner else self.garrisons.get(square)
        return None if holder == attacker else holder
