"""Alliances. Each general says whom they want as allies, and at the close the mutual wishes hold."""

from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.ruleset import Feature
from estandarte.campaign.state import IN_SEASON
from estandarte.refusal import Refusal


def _with(names: tuple[str, ...], name: str, present: bool) -> tuple[str, ...]:
    return tuple(sorted({*names, name} if present else {*names} - {name}))


class AllianceSought(Event, frozen=True, tag="alliance_sought"):
    general: str
    other: str
    wanted: bool

    def record(self, draft: Draft) -> None:
        courting = draft.state.generals[self.general].courting
        draft.update_general(self.general, courting=_with(courting, self.other, self.wanted))


class AllianceDeclined(Event, frozen=True, tag="alliance_declined"):
    general: str
    other: str

    def record(self, draft: Draft) -> None:
        draft.update_general(self.other, courting=_with(draft.state.generals[self.other].courting, self.general, False))


class AllianceChanged(Event, frozen=True, tag="alliance_changed"):
    general: str
    other: str
    allied: bool

    def record(self, draft: Draft) -> None:
        for one, other in ((self.general, self.other), (self.other, self.general)):
            general = draft.state.generals[one]
            allies, courting = _with(general.allies, other, self.allied), _with(general.courting, other, self.allied)
            draft.update_general(one, allies=allies, courting=courting)


class SeekAlliance(Command, frozen=True, tag="seek_alliance"):
    """Offer or accept an alliance; or, if it is not wanted, withdraw, decline or give notice."""

    general: str
    other: str
    wanted: bool

    def decide(self, draft: Draft) -> None:
        state = draft.state
        state.require(*IN_SEASON)
        state.rules.require(Feature.ALLIANCES)
        general, other = state.general(self.general), state.general(self.other)
        if general is other:
            raise Refusal("own_ally", Rule.ALLIANCES)
        if self.wanted and state.are_teammates(general.id, other.id):
            raise Refusal("already_teammates", Rule.TEAMS, general=other.id)
        if self.wanted != (other.id in general.courting):
            if self.wanted and len(general.courting) >= state.rules.max_allies:
                raise Refusal("too_many_allies", Rule.ALLIANCES, general=general.id, limit=state.rules.max_allies)
            draft.emit(AllianceSought(general.id, other.id, self.wanted, rule=Rule.ALLIANCES))
        elif not self.wanted and general.id in other.courting and other.id not in general.allies:
            draft.emit(AllianceDeclined(general.id, other.id, rule=Rule.ALLIANCES))


def renew_alliances(draft: Draft) -> None:
    generals = draft.state.generals
    for name in draft.state.seats:
        for other in sorted({*generals[name].allies, *generals[name].courting}):
            mutual = other in generals[name].courting and name in generals[other].courting
            if mutual != (other in generals[name].allies):
                draft.emit(AllianceChanged(name, other, mutual, rule=Rule.ALLIANCES))
