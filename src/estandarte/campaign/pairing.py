"""A game for everyone (R-110): pairings for generals in no battle, and a raid for the odd one out."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from estandarte.campaign.battles import BattleMade
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.friendly_games import friendliness, part_friends
from estandarte.campaign.purchases import refund_points
from estandarte.campaign.renown import scores
from estandarte.campaign.round_events import with_event_points
from estandarte.campaign.ruleset import Feature
from estandarte.campaign.state import Battle, BattleKind, Ending, Phase, Side, State
from estandarte.refusal import Refusal

Game = tuple[str, ...]  # two generals, or one for a raid

# Matching takes cubic time, so a bigger field is matched in bands of neighbours by Renown.
BAND = 32
_NEUTRAL = ""  # the raider's opponent, which makes an odd field even


class PairingCancelled(Event, frozen=True, tag="pairing_cancelled"):
    battle: Battle

    def record(self, draft: Draft) -> None:
        del draft.state.battles[self.battle.number]


class Pair(Command, frozen=True, tag="pair"):
    """Replace every pairing and raid that has no report yet."""

    games: tuple[Game, ...]

    def decide(self, draft: Draft) -> None:
        state = draft.state
        state.require(Phase.BATTLES)
        state.require_marching()
        state.rules.require(Feature.PAIRINGS)
        free = set(pairable(state))
        for game in self.games:
            if len(game) not in (1, 2):
                raise Refusal("pairing_size", Rule.GAME_FOR_ALL)
            for general in game:
                if state.general(general).id not in free:
                    raise Refusal("cannot_be_paired", Rule.GAME_FOR_ALL, general=general)
                free.remove(general)
        wanted = {frozenset(game): game for game in self.games}
        for battle in open_pairings(state):
            if not wanted.pop(frozenset(battle.generals), None):
                draft.emit(PairingCancelled(battle, rule=Rule.GAME_FOR_ALL))
                refund_points(draft, battle)
        for game in wanted.values():
            _arrange(draft, game)


def pairable(state: State) -> list[str]:
    """The generals who need a game or have only a pairing that can still be changed, in seat order."""
    busy = {
        general
        for battle in state.battles.values()
        for general in battle.generals
        if not battle.postponed_from and not _is_open_pairing(battle) and not _was_stood_up(battle, general)
    }
    present = (general for general in map(state.generals.__getitem__, state.seats) if general.active)
    return [general.id for general in present if general.id not in busy and state.round not in general.absences]


def open_pairings(state: State) -> list[Battle]:
    return [battle for battle in state.battles_in_order() if _is_open_pairing(battle)]


def _is_open_pairing(battle: Battle) -> bool:
    return not battle.on_map and battle.report is None and not battle.postponed and not battle.postponed_from


def _was_stood_up(battle: Battle, general: str) -> bool:
    return battle.result.ending in (Ending.FLED, Ending.FORFEITED) and battle.result.winner == general


def pair_the_idle(draft: Draft) -> None:
    for game in best_games(draft.state, pairable(draft.state)):
        _arrange(draft, game)


def best_games(state: State, generals: Sequence[str]) -> list[Game]:
    renown = {general: score.objective for general, score in scores(state).items()}
    field, due = sorted(generals, key=renown.__getitem__), _due_for_raid(state, generals)
    if due:  # the neutral force joins the band of someone who is due
        place = field.index(due[0])
        field.insert(place - place % 2, _NEUTRAL)
    games: list[Game] = []
    raids: list[Game] = []
    for band in _bands(field):
        if _NEUTRAL in band:
            band.remove(_NEUTRAL)
            raider = _best_raider(state, band, renown, [general for general in due if general in band])
            band.remove(raider)
            raids.append((raider,))
        games += _match(state, band, renown)
    seat = {general: index for index, general in enumerate(state.seats)}
    games = [tuple(sorted(game, key=seat.__getitem__)) for game in part_friends(state, [*games, *raids])]
    return sorted(games, key=lambda game: (len(game) == 1, seat[game[0]]))


def _due_for_raid(state: State, generals: Sequence[str]) -> list[str]:
    """Those who have gone longest without one. An even field has no raid."""
    if len(generals) % 2 == 0:
        return []
    earliest = min(state.generals[general].last_raid for general in generals)
    return [general for general in generals if state.generals[general].last_raid == earliest]


def _bands(field: list[str]) -> Iterator[list[str]]:
    """Even bands of nearly one size, so that none is too small to avoid a rematch."""
    pairs, count = len(field) // 2, -(-len(field) // BAND)
    for index in range(count):
        yield field[2 * (pairs * index // count) : 2 * (pairs * (index + 1) // count)]


def _best_raider(state: State, band: list[str], renown: Mapping[str, int], due: list[str]) -> str:
    """The one who leaves the others the best matching, and of those the first."""
    if len(due) == 1:
        return due[0]
    costs = {pair: cost * len(due) for pair, cost in _costs(state, band, renown).items()}
    costs |= {(band.index(general), len(band)): turn for turn, general in enumerate(due)}
    return next(band[min(pair)] for pair in _cheapest_pairs(costs) if len(band) in pair)


def _match(state: State, band: list[str], renown: Mapping[str, int]) -> list[Game]:
    if len(band) <= 2:
        return [tuple(band)] if band else []
    return [(band[i], band[j]) for i, j in _cheapest_pairs(_costs(state, band, renown))]


def _costs(state: State, band: list[str], renown: Mapping[str, int]) -> dict[tuple[int, int], int]:
    """Of each possible game, by its generals' places in the band."""
    # One step of recency outweighs every Renown gap together.
    rematch = len(band) * (renown[band[-1]] - renown[band[0]]) ** 2 + 1
    costs = {}
    for (i, one), (j, other) in combinations(enumerate(band), 2):
        met = state.generals[one].last_met.get(other)
        recency = max(0, state.rules.recent_rounds + 1 - (state.round - met)) if met else 0
        # A game between friends outweighs every rematch together.
        recency += friendliness(state, (one, other)) * len(band) * (state.rules.recent_rounds + 1)
        costs[i, j] = recency * rematch + (renown[one] - renown[other]) ** 2
    return costs


def _cheapest_pairs(costs: Mapping[tuple[int, int], int]) -> set[tuple[int, int]]:
    import networkx  # slow to import, and most commands never pair

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((i, j, cost) for (i, j), cost in costs.items())
    return set(networkx.min_weight_matching(graph))


def _arrange(draft: Draft, game: Game) -> None:
    kind = BattleKind.PAIRING if len(game) == 2 else BattleKind.RAID
    sides = tuple(Side(general, draft.state.rules.pairing_points) for general in game)
    battle = with_event_points(draft.state, Battle(draft.state.battles_made + 1, kind, sides))
    draft.emit(BattleMade(battle, rule=Rule.GAME_FOR_ALL))
