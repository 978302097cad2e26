"""A position in words: how the sides stand, what is in each place, and what a march or a battle would bring."""

from typing import NamedTuple

from estandarte.generals import turns
from estandarte.generals.battle import bonuses, flee_threshold, walls_at
from estandarte.generals.board import ENEMY, SIDES, Side
from estandarte.generals.commands import March
from estandarte.generals.game import apply, to_act
from estandarte.generals.odds import attack_odds
from estandarte.generals.state import Army, State
from estandarte.i18n import _, pgettext
from estandarte.narration.generals.events import PlayerNames
from estandarte.narration.generals.terms import chance_to_win, general_name, regiments_and_car, side_name


class SideSummary(NamedTuple):
    side: Side
    player: str
    buildings: int
    regiments: int
    to_play: bool


class BattleForecast(NamedTuple):
    """A battle, before it is fought or fought on."""

    attackers: int
    defenders: int
    attack_bonus: int
    defence_bonus: int
    win: str
    attackers_lost: float
    defenders_lost: float
    flee_at: int


def side_summaries(state: State, players: PlayerNames) -> list[SideSummary]:
    return [
        SideSummary(
            side,
            side_name(side) if state.phase == "coin" else players[state.seat_of(side)],
            len(state.buildings(side)),
            state.regiments(side),
            side == state.side and to_act(state) is not None,
        )
        for side in SIDES
    ]


def describe_goal(state: State, side: Side | None) -> str:
    """For a player of that side, or for one who has no side yet."""
    details = {"turns": state.rules.turns, "base": state.board.bases[ENEMY[side or "red"]]}
    if side is None:
        return _("You win by taking the enemy base, or by holding more buildings after turn %(turns)d.") % details
    return _("You win by taking %(base)s, the enemy base, or by holding more buildings after turn %(turns)d.") % details


def battle_forecast(state: State, army: Army, place: str) -> BattleForecast | None:
    enemy = ENEMY[army.side]
    if not (defenders := state.strength(enemy, place)):
        return None
    odds = attack_odds(state, army, place)
    return BattleForecast(
        army.regiments,
        defenders,
        *bonuses(state.rules.numbers_bonus, army.regiments, defenders, walls_at(state, place)),
        chance_to_win(odds.win),
        odds.attackers_lost,
        odds.defenders_lost,
        flee_threshold(state, enemy, place),
    )


def describe_places(state: State) -> dict[str, str]:
    under_siege = {place for side in SIDES for place in turns.besieged(state, side)}
    return {place: _describe(state, place, place in under_siege) for place in state.board.spots}


def march_consequences(state: State, army: Army, place: str) -> list[str]:
    side, enemy = army.side, ENEMY[army.side]
    after = apply(state, March(state.seat_of(side), army.number, place))
    if after.result:
        return [_("This takes the enemy base and wins the game.")]
    before_sieges, sieges = set(turns.besieged(state, enemy)), set(turns.besieged(after, enemy))
    lines = [_("Captures the building.")] if len(after.buildings(side)) > len(state.buildings(side)) else []
    for words, buildings in (
        (_("Besieges %(places)s."), sieges - before_sieges),
        (_("Lifts your siege of %(places)s."), before_sieges - sieges - {place}),
    ):
        if buildings:
            lines.append(words % {"places": ", ".join(sorted(buildings))})
    base = state.board.bases[side]
    if place in state.board.buildings and place != base:
        words = _("A general indoors costs %(count)d of your next reinforcements.")
        lines.append(words % {"count": state.rules.regiments_per_building})
    if army.at == base and not after.strength(side, base):
        lines.append(_("Leaves your base empty."))
    return lines


def _describe(state: State, place: str, under_siege: bool) -> str:
    parts = [place]
    if holding := state.held.get(place):
        parts.append(f"{side_name(holding.owner)}, {regiments_and_car(holding.regiments, holding.car)}")
    if under_siege:
        parts.append(pgettext("Generals", "Besieged"))
    for army in state.armies:
        if army.at == place and army.regiments:
            parts.append(f"{general_name(army.side, army.number)}, {regiments_and_car(army.regiments, army.car)}")
    return "; ".join(parts)
