"""A general's rules of thumb: what a place is worth, in regiments, to the side to play."""

from bisect import bisect_left

from estandarte.generals.battle import walls_at
from estandarte.generals.board import ENEMY
from estandarte.generals.movement import next_to_leave
from estandarte.generals.odds import Odds, odds_table
from estandarte.generals.state import SIEGE_LOSS, Army, State
from estandarte.generals.turns import reinforcements

BASE = 40.0
SAFE_ENOUGH = BASE / 20
BUILDING = 6.0
ENEMY_BUILDING = 8.0
SIEGE = 1.0
CAUTION = 0.5
"""The chance that an enemy who could attack with profit does so."""
PROSPECT = 0.6
FADING = 0.85
"""How much of a prospect is left for each road further away."""
COLLECTING = 0.4
"""What it is worth to put an idle regiment under a general."""
MASSING = 0.05
"""What it is worth to bring a regiment one road nearer to the main army."""
LARGE_BATTLE = 100
"""Larger ones are judged from a battle to scale, since exact odds cost the product of the two armies."""


class Survey:
    def __init__(self, state: State) -> None:
        self.state, self.side, self.enemy = state, state.side, ENEMY[state.side]
        self.board, self.base = state.board, state.board.bases[state.side]
        self.own: dict[str, int] = {}
        self.foes: dict[str, int] = {}
        for place, holding in state.held.items():
            (self.own if holding.owner == self.side else self.foes)[place] = holding.regiments
        self.enemy_buildings = frozenset(self.foes)
        self.own_buildings = frozenset(self.own)
        for army in state.armies:
            forces = self.own if army.side == self.side else self.foes
            forces[army.at] = forces.get(army.at, 0) + army.regiments
        self.enemy_generals = state.places_held_by_generals(self.enemy)
        self.enemy_income = reinforcements(state, self.enemy).regiments
        self.menace: dict[str, int] = {}
        """The largest enemy army that could attack each place next turn."""
        self.near_base: set[str] = set()
        """The places from which the enemy could attack the base next turn."""
        self.base_threat = 0
        self._scout()
        self.main_army = max(state.afield(self.side), key=lambda army: army.regiments, default=None)

    def _scout(self) -> None:
        state, rules, nobody = self.state, self.state.rules, frozenset[str]()
        armies = state.afield(self.enemy)
        if len(armies) < len(self.enemy_buildings) + 1:
            armies.append(state.army(self.enemy, next_to_leave(state, self.enemy)))
        carless = not state.has_car(self.enemy)
        for army in armies:
            regiments, could_drive = army.regiments, army.car
            if army.at in self.enemy_buildings:
                regiments += state.held[army.at].regiments + self.enemy_income
                could_drive = could_drive or carless or state.held[army.at].car
            for place in self.board.routes(army.at, rules.car_range if army.car else rules.movement, nobody):
                if regiments > self.menace.get(place, 0):
                    self.menace[place] = regiments
            if self.base in self.board.routes(army.at, rules.car_range if could_drive else rules.movement, nobody):
                self.near_base.add(army.at)
        self.base_threat = sum([self.foes[place] for place in self.near_base])
        if self.near_base & self.enemy_buildings:
            self.base_threat += self.enemy_income

    def odds(self, place: str, attackers: int, defenders: int) -> Odds:
        table = odds_table(self.state.rules.numbers_bonus, walls_at(self.state, place))
        if (scale := max(attackers, defenders) // LARGE_BATTLE + 1) == 1:
            return table.before_clash(attackers, defenders)
        odds = table.before_clash(attackers // scale, defenders // scale)
        return Odds(odds.win, odds.attackers_lost * scale, odds.defenders_lost * scale)

    def base_peril(self, defenders: int, threat: int) -> float:
        return BASE * self.odds(self.base, threat, defenders).win if threat else 0

    def guard_needed(self) -> int:
        """Regiments that the base lacks or, if negative, can spare."""
        needed = bisect_left(
            range(self.base_threat + 1),
            True,
            key=lambda guards: self.base_peril(guards, self.base_threat) < SAFE_ENOUGH,
        )
        return needed - self.own[self.base]

    def prize(self, place: str) -> float:
        """For taking a building that is not ours."""
        if place in self.enemy_buildings:
            return BASE if place == self.board.bases[self.enemy] else ENEMY_BUILDING
        return BUILDING if place in self.board.buildings and place not in self.own_buildings else 0

    def peril(self, place: str, defenders: int) -> float:
        """What an attack there next turn may cost."""
        if not (attackers := self.menace.get(place)) or place == self.base:
            return 0
        odds = self.odds(place, attackers, defenders)
        stake = ENEMY_BUILDING * odds.win if place in self.own_buildings else 0
        return CAUTION * max(0, odds.defenders_lost - odds.attackers_lost + stake)

    def blockade(self, generals: frozenset[str]) -> float:
        """For the sieges that generals on those places lay."""
        sieges = self.board.cut_off(self.enemy, generals) & self.enemy_buildings
        return sum([SIEGE + min(SIEGE_LOSS, self.foes[place]) for place in sorted(sieges)]) if sieges else 0

    def relief(self, place: str) -> float:
        """For the sieges that are lifted by clearing a place of enemies."""
        cut_off = self.board.cut_off
        freed = cut_off(self.side, self.enemy_generals) - cut_off(self.side, self.enemy_generals - {place})
        return sum([SIEGE + min(SIEGE_LOSS, self.own[place]) for place in sorted(freed & self.own_buildings)])


class Venture:
    """What one general could gain by ending the turn in each place."""

    def __init__(self, survey: Survey, army: Army) -> None:
        self.survey, self.origin, self.regiments = survey, army.at, army.regiments
        self.friends = [
            other
            for other in survey.state.armies
            if other.side == army.side and other.regiments and other.number != army.number
        ]
        self.posts = frozenset([friend.at for friend in self.friends])
        self.others = {**survey.own, army.at: survey.own.get(army.at, 0) - army.regiments}
        self.prospects = self._prospects()
        main = survey.main_army
        self.rally = survey.board.distances[main.at] if main and main.number != army.number else None
        self.left_behind = self._cost_of_holding(army.at, self.others[army.at])

    def _prospects(self) -> list[tuple[dict[str, int], float]]:
        """The places worth heading for, as the distances to each and its worth."""
        survey, regiments, distances = self.survey, self.regiments, self.survey.board.distances
        found = []
        for place in survey.board.buildings:
            if place in survey.own_buildings:
                idle = survey.state.held[place].regiments if place not in (self.origin, survey.base) else 0
                worth = COLLECTING * idle
            else:
                guards = survey.foes.get(place, 0) + (survey.enemy_income // 2 if place in survey.foes else 0)
                worth = survey.prize(place) * survey.odds(place, regiments, guards).win
            if worth > 0.1:
                found.append((distances[place], PROSPECT * worth))
        return found

    def _cost_of_holding(self, place: str, defenders: int) -> float:
        survey = self.survey
        if place == survey.base:
            return survey.base_peril(defenders, survey.base_threat)
        return survey.peril(place, defenders) if defenders or place in survey.own_buildings else 0

    def worth(self, place: str) -> float:
        survey, regiments = self.survey, self.regiments
        if not (defenders := survey.foes.get(place)):
            return survey.prize(place) + self._standing(place, regiments) - self.left_behind
        odds = survey.odds(place, regiments, defenders)
        worth = odds.defenders_lost - odds.attackers_lost - self.left_behind
        if place == survey.board.bases[survey.enemy]:
            worth += odds.win**2 * (odds.attackers_lost - odds.defenders_lost)  # losses do not matter to the winner
        if place in survey.near_base:
            guards, threat = self.others[survey.base], survey.base_threat
            left = max(0, threat - round(odds.defenders_lost))
            worth += survey.base_peril(guards, threat) - survey.base_peril(guards, left)
        if odds.win > 0.05:
            survivors = max(1, round((regiments - odds.attackers_lost) / odds.win))
            worth += odds.win * (survey.prize(place) + survey.relief(place) + self._standing(place, survivors))
        return worth

    def _standing(self, place: str, regiments: int) -> float:
        survey = self.survey
        company = self.others.get(place, 0)
        worth = self._cost_of_holding(place, company) - self._cost_of_holding(place, company + regiments)
        worth += survey.blockade(self.posts | {place}) - survey.blockade(self.posts)
        if place != survey.base:
            if place in survey.board.buildings:
                worth -= survey.state.rules.regiments_per_building / 2
            if company and place != self.origin:
                worth += COLLECTING * min(company, regiments)
        if self.rally:
            worth -= MASSING * self.regiments * (self.rally[place] - self.rally[self.origin])
        ahead = [prize * FADING ** away[place] for away, prize in self.prospects if away[place]]
        return worth + max(ahead, default=0) * regiments / self.regiments
