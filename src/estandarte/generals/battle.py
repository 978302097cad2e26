"""Clashes and flight."""

from estandarte.generals.armies import lose_at, occupy
from estandarte.generals.board import ENEMY, Side
from estandarte.generals.commands import FightOn, Flee, Roll
from estandarte.generals.events import BattleEnded, CarLost, Clashed, Fled, FoughtOn
from estandarte.generals.history import Draft
from estandarte.generals.state import DIE, Army, Battle, State
from estandarte.refusal import Refusal


def walls_at(state: State, place: str) -> int:
    """What the place itself adds to the defender's die."""
    if place in state.board.bases.values():
        return state.rules.base_bonus
    return state.rules.building_bonus if place in state.board.buildings else 0


def bonuses(numbers_bonus: int, attackers: int, defenders: int, walls: int) -> tuple[int, int]:
    """What the attacker and the defender add to their dice."""
    return numbers_bonus * (attackers > defenders), numbers_bonus * (defenders > attackers) + walls


def refuges(state: State, side: Side, place: str) -> list[str]:
    """Where a side could flee to. Nobody flees from their own base, which only the lowest general may leave."""
    if place == state.board.bases[side]:
        return []
    return [neighbour for neighbour in state.board.neighbours[place] if not state.strength(ENEMY[side], neighbour)]


def flee_threshold(state: State, side: Side, place: str) -> int:
    """Defenders fight as one, so all follow the instruction of the lowest-numbered, if they have a way out."""
    armies = state.armies_at(side, place)
    return armies[0].flee_at if armies and armies[0].flee_at and refuges(state, side, place) else 0


def clash(draft: Draft, roll: Roll) -> None:
    if roll.attack not in DIE or roll.defence not in DIE:
        raise Refusal("bad_dice", "battle")
    state, place = draft.state, _battle(draft).place
    side, enemy = state.side, ENEMY[state.side]
    attackers, defenders = state.strength(side, place), state.strength(enemy, place)
    attack_bonus, defence_bonus = bonuses(state.rules.numbers_bonus, attackers, defenders, walls_at(state, place))
    draft.record(Clashed(roll.attack, attack_bonus, roll.defence, defence_bonus))
    lead = roll.attack + attack_bonus - roll.defence - defence_bonus
    if lead <= 0:
        lose_at(draft, side, place, 1, "battle")
        attackers -= 1
    if lead >= 0:
        lose_at(draft, enemy, place, 1, "battle")
        defenders -= 1
    if not (attackers and defenders):
        _end(draft, side if attackers else enemy if defenders else None)


def flee(draft: Draft, command: Flee) -> None:
    state, battle = draft.state, _battle(draft)
    if command.to not in refuges(state, state.side, battle.place):
        raise Refusal("no_refuge", "flight", place=command.to)
    _run(draft, state.army(state.side, battle.general), command.to)
    _end(draft, ENEMY[state.side])
    occupy(draft, state.side, battle.general, command.to)


def fight_on(draft: Draft, command: FightOn) -> None:
    """The attacker stays, so now the defenders may flee."""
    state, place = draft.state, _battle(draft).place
    enemy = ENEMY[state.side]
    draft.record(FoughtOn())
    if not (threshold := flee_threshold(state, enemy, place)) or state.strength(enemy, place) > threshold:
        return
    own, from_base = state.buildings(enemy), state.board.distances[state.board.bases[enemy]]
    refuge = min(refuges(state, enemy, place), key=lambda refuge: (refuge not in own, from_base[refuge], refuge))
    fugitives = state.armies_at(enemy, place)
    for army in fugitives:
        _run(draft, army, refuge)
    if not state.free_regiments(enemy, place):
        _end(draft, state.side)
    occupy(draft, enemy, fugitives[0].number, refuge)


def _run(draft: Draft, army: Army, refuge: str) -> None:
    if army.car and not draft.state.car_roads_left(army.side):
        draft.record(CarLost(army.side, army.at, army.number))
    draft.record(Fled(army.side, army.number, army.at, refuge))


def _end(draft: Draft, victor: Side | None) -> None:
    battle = _battle(draft)
    draft.record(BattleEnded(battle.place, victor))
    if victor == draft.state.side:
        occupy(draft, draft.state.side, battle.general, battle.place)


def _battle(draft: Draft) -> Battle:
    assert draft.state.battle
    return draft.state.battle
