"""Which games, claims and new sites the rules allow. Each check gives the first objection, or None."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property

from estandarte.campaign.checking import suits
from estandarte.campaign.citations import Rule
from estandarte.campaign.orders import Objection
from estandarte.campaign.ruleset import ConstructionKind, Reach, Stakes
from estandarte.campaign.state import ChallengeStatus, State
from estandarte.campaign.territory import is_immune


class Frontier:
    """The places that a general can reach, on a map that does not change meanwhile."""

    def __init__(self, state: State, general: str) -> None:
        self._state, self._general = state, general
        self._team = {general, *state.teammates_of(general)}

    def reaches(self, square: int) -> bool:
        state = self._state
        if state.rules.reach is Reach.ANYWHERE:
            return True
        return (
            any(state.owners.get(beside) in self._team for beside in state.board.neighbours[square]) or self._boxed_in
        )

    @cached_property
    def _boxed_in(self) -> bool:
        state, friends = self._state, {self._general, *self._state.allies_of(self._general)}
        held = (square for square, owner in state.owners.items() if owner in self._team)
        around = (beside for square in held for beside in state.board.neighbours[square])
        return not any(square in state.board.land and state.owners.get(square) not in friends for square in around)


class GameChecker:
    """Checks one general's games against those of the round so far. A challenge counts from when it is checked."""

    def __init__(self, state: State, challenger: str) -> None:
        self._state, self._challenger = state, challenger
        self._frontier = Frontier(state, challenger)
        games = [battle.generals for battle in state.battles.values() if not battle.postponed_from]
        games += [each.generals for each in state.challenges.values() if each.status is ChallengeStatus.OPEN]
        self._games = Counter(general for generals in games for general in generals)
        self._staked = state.staked_squares()

    def check(self, opponent: str | None, stake: int | None) -> Objection | None:
        """With no opponent, as far as it can be checked for an offer to anyone."""
        return self._check_generals(opponent) or (None if stake is None else self._check_stake(opponent, stake))

    def _check_generals(self, opponent: str | None) -> Objection | None:
        state, rule, limit = self._state, Rule.CHALLENGES, self._state.rules.games_per_round
        generals = (self._challenger,) if opponent is None else (self._challenger, opponent)
        for general in generals:
            if not state.generals[general].active:
                return Objection("inactive", rule, general=general)
        if opponent == self._challenger or state.are_allied(self._challenger, opponent):
            return Objection("allied", rule, general=opponent)
        if opponent and state.round in state.generals[opponent].absences:
            return Objection("absent", rule, general=opponent)
        for general in generals:
            if limit and self._games[general] >= limit:
                return Objection("too_many_games", rule, general=general, available=limit)
        return None

    @cached_property
    def _neutral_only(self) -> bool:
        state = self._state
        if state.rules.stakes is Stakes.NEUTRAL_FIRST:
            return any(map(self._frontier.reaches, state.board.land.difference(state.owners, self._staked)))
        return state.rules.stakes is Stakes.NEUTRAL

    def _check_stake(self, opponent: str | None, square: int) -> Objection | None:
        state, rule = self._state, Rule.STAKES
        if fault := check_land(state, square, rule):
            return fault
        holder = state.owners.get(square)
        if holder and state.generals[holder].active:
            if opponent is None and holder != self._challenger:  # only its holder could take up the offer
                return self.check(holder, square)
            if holder != opponent:
                return Objection("not_theirs", rule, square, holder)
        if holder and self._neutral_only:
            return Objection("stake_not_neutral", rule, square, holder)
        if state.rules.stakes is Stakes.HELD and not holder:
            return Objection("stake_not_held", rule, square)
        if fault := _check_access(state, self._frontier, square, rule):
            return fault
        if square in self._staked:
            return Objection("already_staked", rule, square)
        if opponent and state.generals[self._challenger].stakes_barred.get(opponent) == state.round:
            return Objection("stakes_barred", rule, square, opponent)
        return None


def check_claim(
    state: State,
    frontier: Frontier,
    general: str,
    square: int,
    *,
    points: int,
    beaten: Collection[str],
    taken: Collection[int],
) -> Objection | None:
    """`taken` are the places whose holder has changed in this close."""
    rule = Rule.CLAIMS
    if not state.generals[general].active:
        return Objection("inactive", rule, square, general)
    if fault := check_land(state, square, rule):
        return fault
    holder = state.owners.get(square)
    if holder == general or state.are_allied(general, holder):
        return Objection("allied", rule, square, holder)
    if any(battle.waits and battle.stake == square for battle in state.battles.values()):
        return Objection("place_locked", Rule.POSTPONEMENT, square)
    if square in taken:
        return Objection("just_taken", rule, square, holder)
    if holder and state.generals[holder].active and holder not in beaten:
        return Objection("not_beaten", rule, square, holder)
    if fault := _check_access(state, frontier, square, rule):
        return fault
    if (cost := claim_cost(state, square)) > points:
        return Objection("cannot_afford", rule, square, needed=cost, available=points)
    return None


def claim_cost(state: State, square: int) -> int:
    rules = state.rules
    cost = rules.claim_conquest if square in state.owners else rules.claim_neutral
    return cost + (rules.claim_garrison if state.garrison_at(square) else 0)


def check_new_site(state: State, general: str, kind: ConstructionKind, square: int) -> Objection | None:
    rule = Rule.NEW_SITES
    if not state.generals[general].active:
        return Objection("inactive", rule, square, general)
    if state.owners.get(square) != general:
        return Objection("not_own_square", rule, square)
    if square in state.constructions or square in state.sites:
        return Objection("already_built", rule, square)
    if not suits(state.board, kind, square, state.rules):
        return Objection("wrong_terrain", rule, square)
    cost, available = state.rules.constructions[kind].cost, state.generals[general].resources
    if cost > available:
        return Objection("cannot_afford", rule, square, needed=cost, available=available)
    return None


def check_land(state: State, square: int, rule: Rule) -> Objection | None:
    if square not in state.board.terrain:
        return Objection("off_map", rule, square)
    return None if square in state.board.land else Objection("not_land", rule, square)


def _check_access(state: State, frontier: Frontier, square: int, rule: Rule) -> Objection | None:
    holder, built = state.owners.get(square), state.constructions.get(square)
    is_home_city = holder and built and built.kind == ConstructionKind.CITY and state.generals[holder].home == square
    if is_home_city and state.round <= state.rules.home_truce:
        return Objection("truce", rule, square, holder, available=state.rules.home_truce + 1)
    if is_immune(state, holder):
        return Objection("immune", rule, square, holder)
    return None if frontier.reaches(square) else Objection("out_of_reach", rule, square)
