"""How a general stands with each of the others."""

from typing import NamedTuple

from estandarte.campaign.state import State
from estandarte.i18n import _


class Relation(NamedTuple):
    allied: bool
    wants: bool  # the general wants the alliance
    wanted: bool  # the other one does

    @property
    def description(self) -> str:
        if self.allied:
            return _("Ally") if self.wants and self.wanted else _("The alliance ends at the close")
        if self.wants and self.wanted:
            return _("The alliance begins at the close")
        return _("Has been offered an alliance") if self.wants else _("Offers an alliance")


def relations_of(state: State, name: str) -> dict[str, Relation]:
    """By the other general, leaving out those with neither an alliance nor an offer."""
    general = state.generals[name]
    relations = {
        other: Relation(other in general.allies, other in general.courting, name in state.generals[other].courting)
        for other in state.seats
    }
    return {other: relation for other, relation in relations.items() if any(relation)}
