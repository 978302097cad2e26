"""Renown, and the three orders that it sets: standings, qualifying and initiative."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.places import places_held
from estandarte.campaign.ruleset import ConstructionKind, Feature
from estandarte.campaign.state import Construction, Milestone, State
from estandarte.refusal import Refusal


class Line(Struct, frozen=True):
    source: str  # squares, places, victories, permanents, milestones, or a kind of construction
    count: int
    each: int

    @property
    def points(self) -> int:
        return self.count * self.each


class Score(Struct, frozen=True):
    general: str
    lines: tuple[Line, ...]
    objective: int
    narrative: int
    mains_defeated: int
    squares: int
    permanents: int
    items: int

    @property
    def renown(self) -> int:
        return self.objective + self.narrative

    @property
    def tie_breaks(self) -> tuple[int, ...]:
        return self.mains_defeated, self.squares, self.permanents, self.items


class Place(Struct, frozen=True):
    rank: int  # shared by generals who tie on everything
    score: Score


def constructions_held(state: State) -> Counter[tuple[str, ConstructionKind]]:
    return Counter((state.owners[square], built.kind) for square, built in state.constructions.items())


def scores_for(state: State, general: str, built: Construction) -> bool:
    """Whether it gives that general Renown while they hold it."""
    return state.rules.captures_give_renown or built.builder == general


def _constructions_scored(state: State) -> Counter[tuple[str, ConstructionKind]]:
    held = ((state.owners[square], built) for square, built in state.constructions.items())
    return Counter((owner, built.kind) for owner, built in held if scores_for(state, owner, built))


def scores(state: State) -> dict[str, Score]:
    """In seat order."""
    rules, squares, held = state.rules, Counter(state.owners.values()), _constructions_scored(state)
    items, table = Counter(item.general for item in state.items.values() if not item.inherited), {}
    places = places_held(state)
    for name in state.seats:
        general = state.generals[name]
        permanents = sum(fighter.scores_renown for fighter in state.companies[name].fighters.values())
        lines = (
            Line("squares", squares[name], rules.square_renown),
            Line("places", sum(place.renown for place in places[name]), 1),
            Line("victories", general.victories, rules.victory_renown),
            Line("permanents", permanents, rules.permanent_renown),
            *(
                Line(kind.value, held[name, kind], rules.constructions[kind].renown)
                for kind in rules.construction_kinds
            ),
            Line("milestones", len(general.milestones), rules.milestone_renown),
        )
        objective = sum(line.points for line in lines)
        narrative = sum(general.narrative.values()) if rules.has_narrative else 0
        counted = tuple(line for line in lines if line.points)
        table[name] = Score(
            name, counted, objective, narrative, general.mains_defeated, squares[name], permanents, items[name]
        )
    return table


def standings(state: State) -> list[Place]:
    return _ranked(state, lambda score: (score.renown, *score.tie_breaks))


def qualifying(state: State) -> list[Place]:
    return _ranked(state, lambda score: (score.objective, *score.tie_breaks))


def title_race(state: State) -> list[Place]:
    """The order that decides the season: most places first in a race for them, and otherwise as for qualifying."""
    if state.rules.places_to_win:
        return _ranked(state, lambda score: (score.squares, score.objective, *score.tie_breaks))
    return qualifying(state)


def initiative(state: State, round_number: int) -> tuple[str, ...]:
    first = (round_number - 1) % len(state.seats)
    table = scores(state)
    return tuple(sorted(state.seats[first:] + state.seats[:first], key=lambda general: table[general].objective))


def _ranked(state: State, merit: Callable[[Score], tuple[int, ...]]) -> list[Place]:
    places: list[Place] = []
    for position, score in enumerate(sorted(scores(state).values(), key=merit, reverse=True), 1):
        tied = places and merit(places[-1].score) == merit(score)
        places.append(Place(places[-1].rank if tied else position, score))
    return places


class MilestoneReached(Event, frozen=True, tag="milestone_reached"):
    general: str
    milestone: Milestone

    def record(self, draft: Draft) -> None:
        draft.update_general(self.general, milestones=(*draft.state.generals[self.general].milestones, self.milestone))


def reach_milestone(draft: Draft, general: str, milestone: Milestone) -> None:
    if milestone not in draft.state.generals[general].milestones:
        draft.emit(MilestoneReached(general, milestone, rule=Rule.MILESTONES))


class NarrativeAwarded(Event, frozen=True, tag="narrative_awarded"):
    general: str
    round: int
    points: int

    def record(self, draft: Draft) -> None:
        awards = draft.state.generals[self.general].narrative
        draft.update_general(self.general, narrative=awards | {self.round: self.points})


class AwardNarrative(Command, frozen=True, tag="award_narrative"):
    """Set generals' narrative points for this round or an earlier one."""

    round: int
    points: dict[str, int]

    def decide(self, draft: Draft) -> None:
        state = draft.state
        if self.points:
            state.rules.require(Feature.NARRATIVE)
        if not 1 <= self.round <= state.round:
            raise Refusal("no_such_round", Rule.SEASON, round=self.round)
        for general, points in sorted(self.points.items()):
            if not 0 <= points <= state.rules.narrative_points:
                raise Refusal("narrative_range", Rule.RENOWN, general=general, limit=state.rules.narrative_points)
            if state.general(general).narrative.get(self.round, 0) != points:
                draft.emit(NarrativeAwarded(general, self.round, points, rule=Rule.RENOWN))
