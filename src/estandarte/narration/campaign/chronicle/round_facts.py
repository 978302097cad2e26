"""The facts of a closed round, before any are chosen or worded."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from estandarte.campaign.draft import Event
from estandarte.campaign.renown import Place, qualifying
from estandarte.campaign.state import State

E = TypeVar("E", bound=Event)
LEADERS = 5


@dataclass(frozen=True)
class RoundFacts:
    """Ranks leave out narrative points, which are often given after the chronicle is read."""

    before: State  # as the round opened
    after: State  # as its close left it
    events: Sequence[Event]  # all those in between
    today: State | None = None

    @property
    def round(self) -> int:
        return self.before.round

    def events_of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    @cached_property
    def standings(self) -> list[Place]:
        return qualifying(self.after)

    @cached_property
    def former_ranks(self) -> dict[str, int]:
        """Empty in the first round, when a rank means nothing. A general who has just joined has none."""
        return {place.score.general: place.rank for place in qualifying(self.before)} if self.round > 1 else {}

    @cached_property
    def places_gained(self) -> dict[str, int]:
        """From the top of the standings down."""
        former = self.former_ranks
        return {name: former[name] - place.rank for place in self.standings if (name := place.score.general) in former}

    def top_standings(self, reader: str) -> list[tuple[Place, int]]:
        """The top of the standings and the reader's own general, each with the places gained."""
        return [
            (place, self.places_gained.get(place.score.general, 0))
            for index, place in enumerate(self.standings)
            if index < LEADERS or place.score.general == reader
        ]

    @cached_property
    def squares_gained(self) -> dict[str, int]:
        """Net of those lost."""
        had, has = Counter(self.before.owners.values()), Counter(self.after.owners.values())
        return {general: has[general] - had[general] for general in self.before.seats}

    @property
    def leaders(self) -> list[str]:
        return [place.score.general for place in self.standings if place.rank == 1]

    @property
    def former_leaders(self) -> list[str]:
        return [general for general, rank in self.former_ranks.items() if rank == 1]
