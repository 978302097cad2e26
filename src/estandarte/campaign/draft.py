"""Commands, events, and the working copy on which one becomes the other."""

from typing import Any, get_origin

from msgspec import Struct, structs

from estandarte.campaign.citations import Rule
from estandarte.campaign.state import State

_TABLES = [field.name for field in structs.fields(State) if get_origin(field.type) is dict]


class Event(Struct, frozen=True, kw_only=True, tag_field="event"):
    """A fact, with the rule that brought it about."""

    rule: Rule

    def record(self, draft: "Draft") -> None:
        """Write the fact down and decide nothing, so that no later fix to a rule can rewrite history.

        An event that only explains has nothing to write.
        """


class Command(Struct, frozen=True, tag_field="command"):
    """Something asked of a campaign."""

    def decide(self, draft: "Draft") -> None:
        """Emit what follows from it under the rules, or raise a Refusal."""
        raise NotImplementedError


class Draft:
    """A private copy of a state. Its tables change in place, so an event costs the same on a map of any size."""

    def __init__(self, state: State) -> None:
        self.state = structs.replace(state, **{name: getattr(state, name).copy() for name in _TABLES})
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        event.record(self)
        self.events.append(event)

    def update(self, **changes: Any) -> None:
        self.state = structs.replace(self.state, **changes)

    def update_general(self, general: str, **changes: Any) -> None:
        self.state.generals[general] = structs.replace(self.state.generals[general], **changes)

    def update_banner(self, banner: str, **changes: Any) -> None:
        self.state.banners[banner] = structs.replace(self.state.banners[banner], **changes)

    def update_battle(self, number: int, **changes: Any) -> None:
        self.state.battles[number] = structs.replace(self.state.battles[number], **changes)
