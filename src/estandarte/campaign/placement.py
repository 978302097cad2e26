"""Where a banner goes when it retreats, is relocated or is raised."""

from collections import defaultdict
from collections.abc import Callable, Collection
from itertools import chain

from estandarte.campaign.kinds import ConstructionTrait
from estandarte.campaign.locks import locks_at_close
from estandarte.campaign.state import Banner, State
from estandarte.campaign.survey import Survey


class Quartermaster:
    """Finds room for banners one after another, on a map whose squares and constructions no longer change."""

    def __init__(self, state: State, lifted: Collection[Banner] = ()) -> None:
        self._state = state
        self._survey = Survey(state)
        off_the_map = {banner.id for banner in lifted}  # a winner may already stand where one of these stood
        self._occupied = {banner.square for banner in state.banners.values() if banner.id not in off_the_map}
        self._locked = locks_at_close(state).squares
        self._strongholds: defaultdict[str, list[int]] = defaultdict(list)
        for square, construction in state.constructions.items():
            if construction.kind in state.rules.constructions_with[ConstructionTrait.REFUGE]:
                self._strongholds[state.owners[square]].append(square)

    def lift(self, banner: Banner) -> None:
        self._occupied.remove(banner.square)

    def anchor(self, general: str, origin: int) -> int:
        distance, home = self._state.board.distance, self._state.generals[general].home
        return min(self._strongholds[general], key=lambda square: (distance(origin, square), square), default=home)

    def place(self, general: str, origin: int) -> int | None:
        """The square for a banner that retreats from `origin`, or None if every land square has a banner."""
        anchor = self.anchor(general, origin)
        if anchor in self._strongholds[general] and anchor not in self._occupied and anchor not in self._locked:
            square: int | None = anchor
        else:
            square = self._nearest(general, anchor, lambda square: self._is_free(square, general))
            square = square or self._nearest(general, anchor, (self._state.board.land - self._locked).__contains__)
        if square:
            self._occupied.add(square)
        return square

    def put_back(self, banner: Banner) -> int:
        """Place a lifted banner. It came from somewhere, so there is room for it, if only at sea."""
        general, water = banner.general, self._state.board.water - self._locked
        square = self.place(general, banner.square) or self._nearest(general, banner.square, water.__contains__)
        square = square or self._nearest(general, banner.square, self._beside_the_fighting().__contains__)
        assert square is not None
        self._occupied.add(square)
        return square

    def _beside_the_fighting(self) -> set[int]:
        """The routes of postponed charges, for a map with no other room. Their winners stop only at the end."""
        return self._locked - {battle.square for battle in self._state.battles.values() if battle.waits}

    def _is_free(self, square: int, general: str) -> bool:
        state = self._state
        if square not in state.board.land or square in self._locked or self._survey.closed_by(square, general):
            return False
        return (square not in state.constructions and square not in state.sites) or state.owners[square] == general

    def _nearest(self, general: str, centre: int, fits: Callable[[int], bool]) -> int | None:
        board = self._state.board
        # Once the rings have nothing, whatever fits is endlessly far, and so equally near.
        for ring in chain(board.rings(centre), [board.squares]):
            if found := [square for square in ring if square not in self._occupied and fits(square)]:
                return min(found, key=lambda square: (self._state.owners.get(square) != general, square))
        return None
