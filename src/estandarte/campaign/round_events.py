"""Events that a director announces for one round, with their effect on battles' points and on income."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from estandarte.campaign.amendments import last_round
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.ruleset import Feature
from estandarte.campaign.state import IN_SEASON, Battle, RoundEvent, Side, State
from estandarte.campaign.treasury import Booked, Entry
from estandarte.refusal import Refusal

RULE = Rule.EVENTS
MOST_IN_A_ROUND = 10
MOST_POINTS, MOST_INCOME = 10_000, 1_000
LONGEST_TITLE, LONGEST_STORY = 80, 1_000


class EventAnnounced(Event, frozen=True, tag="event_announced"):
    round_event: RoundEvent

    def record(self, draft: Draft) -> None:
        draft.state.round_events[self.round_event.number] = self.round_event


class EventWithdrawn(Event, frozen=True, tag="event_withdrawn"):
    round_event: RoundEvent

    def record(self, draft: Draft) -> None:
        draft.state.round_events[self.round_event.number] = self.round_event


class EventBegan(Event, frozen=True, tag="event_began"):
    round_event: RoundEvent


class AnnounceEvent(Command, frozen=True, tag="announce_event"):
    round: int
    title: str
    story: str = ""
    points: int = 0
    income: int = 0
    generals: tuple[str, ...] = ()  # none for everyone

    def decide(self, draft: Draft) -> None:
        state = draft.state
        state.require(*IN_SEASON)
        self._check(state)
        generals = tuple(sorted({state.general(name).id for name in self.generals}))
        number = max(state.round_events, default=0) + 1
        event = RoundEvent(number, self.round, self.title, self.story, self.points, self.income, generals)
        others = events_of(state, self.round)
        if any(replace(other, number=number) == event for other in others):
            return
        if len(others) >= MOST_IN_A_ROUND:
            raise Refusal("too_many_events", RULE, limit=MOST_IN_A_ROUND)
        if is_fixed(state, event):
            raise Refusal("points_are_fixed", RULE, round=state.round)
        draft.emit(EventAnnounced(event, rule=RULE))

    def _check(self, state: State) -> None:
        if not state.round <= self.round <= (last := last_round(state)):
            raise Refusal("event_round", RULE, first=state.round, last=last)
        if not self.title.strip() or len(self.title) > LONGEST_TITLE or len(self.story) > LONGEST_STORY:
            raise Refusal("event_words", RULE, title=LONGEST_TITLE, story=LONGEST_STORY)
        if abs(self.points) > MOST_POINTS or abs(self.income) > MOST_INCOME:
            raise Refusal("event_size", RULE, points=MOST_POINTS, income=MOST_INCOME)
        if self.income:
            state.rules.require(Feature.RESOURCES)


class WithdrawEvent(Command, frozen=True, tag="withdraw_event"):
    number: int

    def decide(self, draft: Draft) -> None:
        draft.state.require(*IN_SEASON)
        if (event := draft.state.round_events.get(self.number)) is None:
            raise Refusal("no_such_event", RULE)
        if event.withdrawn:
            return
        if is_fixed(draft.state, event):
            raise Refusal("event_stands", RULE)
        draft.emit(EventWithdrawn(replace(event, withdrawn=True), rule=RULE))


def is_fixed(state: State, event: RoundEvent) -> bool:
    """Its round has closed, or it changes points and the round has battles, which must all be on the same terms."""
    if event.round != state.round:
        return event.round < state.round
    return bool(event.points) and any(not battle.postponed_from for battle in state.battles.values())


def events_of(state: State, round_number: int) -> list[RoundEvent]:
    everything = (state.round_events[number] for number in sorted(state.round_events))
    return [event for event in everything if event.round == round_number and not event.withdrawn]


def coming_events(state: State) -> list[RoundEvent]:
    """This round's, and then those of each round that the season will reach."""
    if not state.round_events or state.season_over:
        return []
    return [event for number in range(state.round, last_round(state) + 1) for event in events_of(state, number)]


def begin_events(draft: Draft) -> None:
    for event in events_of(draft.state, draft.state.round):
        draft.emit(EventBegan(event, rule=RULE))


def with_event_points(state: State, battle: Battle) -> Battle:
    """For a battle that is being made. Its sides keep the points, even if it is postponed to another round."""

    def changed(side: Side) -> Side:
        asked = [(event.title, event.points) for event in _touching(state, side.general)]
        lines = tuple(_within(asked, may_take=side.points // 2))
        return replace(side, points=side.points + sum(points for _title, points in lines), events=lines)

    return replace(battle, sides=tuple(map(changed, battle.sides)))


def event_income(state: State, general: str, earned: int) -> list[Booked]:
    """`earned` is the rest of the general's income, which is all that events can take."""
    asked = [(event.title, event.income) for event in _touching(state, general)]
    lines = _within(asked, may_take=earned)
    return [Booked(general, amount, Entry.EVENT, note=title, rule=RULE) for title, amount in lines]


def _touching(state: State, general: str) -> list[RoundEvent]:
    return [event for event in events_of(state, state.round) if not event.generals or general in event.generals]


def _within(changes: Iterable[tuple[str, int]], may_take: int) -> Iterator[tuple[str, int]]:
    """Gains first, so that the order of announcing makes no difference to the total."""
    for title, asked in sorted(changes, key=lambda change: change[1] < 0):
        if amount := max(asked, -may_take):
            may_take += amount
            yield title, amount
