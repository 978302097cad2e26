"""Generals who join a season that has begun."""

from estandarte.campaign.adjustments.land import contested_squares
from estandarte.campaign.board import MAX_GENERALS
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.founding import Founder, seat
from estandarte.campaign.heroes.veterans import Veterans
from estandarte.campaign.state import IN_SEASON, NO_HOME, State
from estandarte.campaign.survey import Survey
from estandarte.refusal import Refusal


class JoinedLate(Event, frozen=True, tag="joined_late"):
    """The newcomer goes last in this round's initiative, so that nobody loses a place that they counted on."""

    general: str
    excused: int  # this round, if its games were already made; or else 0

    def record(self, draft: Draft) -> None:
        draft.update(initiative=(*draft.state.initiative, self.general))
        draft.update_general(self.general, excused=self.excused)


class JoinLate(Command, frozen=True, tag="join_late"):
    general: str
    home: int  # or, in a challenge league, NO_HOME
    resources: int | None = None  # None for the ruleset's
    team: str = ""
    veterans: Veterans = Veterans()

    def decide(self, draft: Draft) -> None:
        state, rule = draft.state, Rule.LATECOMERS
        state.require(*IN_SEASON)
        if len(state.seats) >= MAX_GENERALS:
            raise Refusal("general_count", rule, limit=MAX_GENERALS)
        if self.home != NO_HOME or not state.rules.has_challenges:
            if self.home not in state.board.terrain:
                raise Refusal("off_map", rule, square=self.home)
            if self.home not in free_homes(state, self.general):
                raise Refusal("home_not_free", rule, square=self.home)
        if (self.resources or 0) < 0:
            raise Refusal("below_zero", rule, count=0)
        seat(draft, Founder(self.general, self.home, self.resources, team=self.team, veterans=self.veterans))
        draft.emit(JoinedLate(self.general, 0 if state.before_games else state.round, rule=rule))


def free_homes(state: State, newcomer: str = "") -> set[int]:
    """Neutral land with no banner on it, no battle over it and no fortress closing it."""
    survey = Survey(state)
    empty = state.board.land - state.owners.keys() - survey.banner_at.keys() - contested_squares(state)
    return {square for square in empty if state.rules.has_challenges or not survey.closed_by(square, newcomer)}


def roomiest_homes(state: State, wanted: int, reach: int = 3) -> list[int]:
    """Free homes with the most neutral land within reach of them by land, and away from each other."""
    board, chosen = state.board, list[int]()
    neutral = board.land - state.owners.keys()

    def room(home: int) -> int:
        reached, edge = {home}, {home}
        for _step in range(reach):
            edge = {beside for square in edge for beside in board.neighbours[square] if beside in neutral} - reached
            reached |= edge
        return len(reached)

    for square in sorted(free_homes(state), key=lambda square: (-room(square), square)):
        if len(chosen) < wanted and all(board.distance(square, other) > reach for other in chosen):
            chosen.append(square)
    return chosen
