"""The chances of an attack that is pressed to the end, worked out over every roll."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from estandarte.generals.battle import bonuses, flee_threshold, walls_at
from estandarte.generals.board import ENEMY
from estandarte.generals.state import DIE, Army, State


class Odds(NamedTuple):
    win: float
    """The chance that the attacker is left holding the place."""
    attackers_lost: float
    defenders_lost: float


class OddsTable:
    """Odds for any numbers, filled in as they are asked for. `led` defenders run when `flee_at` or fewer are left."""

    def __init__(self, numbers_bonus: int, walls: int, flee_at: int = 0, led: int = 0) -> None:
        self._numbers_bonus, self._walls, self._flee_at, self._led = numbers_bonus, walls, flee_at, led
        self._known: dict[tuple[int, int], Odds] = {}

    def before_clash(self, attackers: int, defenders: int) -> Odds:
        if (attackers, defenders) not in self._known:
            for numbers in product(range(attackers + 1), range(defenders + 1)):
                if numbers not in self._known:
                    self._known[numbers] = self._work_out(*numbers)
        return self._known[attackers, defenders]

    def after_clash(self, attackers: int, defenders: int) -> Odds:
        if self._flee_at and defenders <= self._flee_at:
            return odds_table(self._numbers_bonus, self._walls).before_clash(attackers, max(0, defenders - self._led))
        return self.before_clash(attackers, defenders)

    def _work_out(self, attackers: int, defenders: int) -> Odds:
        if not (attackers and defenders):
            return Odds(float(attackers > 0), 0, 0)
        win = own = theirs = 0.0
        for chance, lost, killed in _clash_outcomes(*bonuses(self._numbers_bonus, attackers, defenders, self._walls)):
            rest = self.after_clash(attackers - lost, defenders - killed)
            win += chance * rest.win
            own += chance * (lost + rest.attackers_lost)
            theirs += chance * (killed + rest.defenders_lost)
        return Odds(win, own, theirs)


@lru_cache(16)
def odds_table(numbers_bonus: int, walls: int) -> OddsTable:
    """For defenders who never flee."""
    return OddsTable(numbers_bonus, walls)


def attack_odds(state: State, army: Army, place: str) -> Odds:
    """For an attack that is yet to be made, or for fighting on in the one under way."""
    enemy, walls = ENEMY[army.side], walls_at(state, place)
    defenders = state.strength(enemy, place)
    table = odds_table(state.rules.numbers_bonus, walls)
    if flee_at := flee_threshold(state, enemy, place):
        table = OddsTable(state.rules.numbers_bonus, walls, flee_at, defenders - state.free_regiments(enemy, place))
    under_way = state.battle and state.battle.awaiting == "attacker"
    return (table.after_clash if under_way else table.before_clash)(army.regiments, defenders)


@lru_cache(64)
def _clash_outcomes(attack_bonus: int, defence_bonus: int) -> list[tuple[float, int, int]]:
    """Each chance, with the attackers and the defenders lost."""
    leads = [attack + attack_bonus - defence - defence_bonus for attack, defence in product(DIE, DIE)]
    losses = [(int(lead <= 0), int(lead >= 0)) for lead in leads]
    return [(losses.count(loss) / len(losses), *loss) for loss in sorted(set(losses))]
