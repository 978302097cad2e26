"""A general who plays the neutral force, or an inactive general's army, so that a battle can be fought."""

from estandarte.campaign.battles import battle_for
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.state import Battle, State
from estandarte.refusal import Refusal


def takes_volunteer(state: State, battle: Battle) -> bool:
    return len(battle.sides) == 1 or not all(state.generals[general].active for general in battle.generals)


class VolunteerNamed(Event, frozen=True, tag="volunteer_named"):
    battle: int
    general: str | None

    def record(self, draft: Draft) -> None:
        draft.update_battle(self.battle, volunteer=self.general)


class NameVolunteer(Command, frozen=True, tag="name_volunteer"):
    battle: int
    volunteer: str | None  # None takes the name away

    def decide(self, draft: Draft) -> None:
        battle = battle_for(draft.state, self.battle)
        if self.volunteer is not None:
            if not takes_volunteer(draft.state, battle):
                raise Refusal("needs_no_volunteer", Rule.VOLUNTEERS)
            if draft.state.general(self.volunteer).id in battle.generals:
                raise Refusal("plays_twice", Rule.VOLUNTEERS, general=self.volunteer)
        if self.volunteer != battle.volunteer:
            draft.emit(VolunteerNamed(self.battle, self.volunteer, rule=Rule.VOLUNTEERS))
