"""What is worked out from a state and asked for by every player, kept for the latest few states."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from estandarte.campaign.state import State
from estandarte.campaign.survey import Survey

T = TypeVar("T")


class _Same:
    """A state has no hash, but the journal hands every request the same object."""

    def __init__(self, state: State) -> None:
        self.state = state

    def __hash__(self) -> int:
        return id(self.state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.state is self.state


def once_for_a_state(work: Callable[[State], T]) -> Callable[[State], T]:
    remembered = lru_cache(maxsize=16)(lambda same: work(same.state))
    return lambda state: remembered(_Same(state))


survey_of = once_for_a_state(Survey)
