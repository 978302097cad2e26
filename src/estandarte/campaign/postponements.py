"""Putting one battle off to the next close, once.

It keeps its number, and the next round's battles are numbered after it. `locks` has what it holds on the map meanwhile.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from estandarte.campaign.amendments import last_round
from estandarte.campaign.battles import battle_for, require_unreported
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft, Event
from estandarte.campaign.income import Turnout
from estandarte.campaign.purchases import refund_points
from estandarte.campaign.settlement import BattleSettled, record_meeting
from estandarte.campaign.state import Battle, State
from estandarte.refusal import Refusal

RULE = Rule.POSTPONEMENT


class PostponementAsked(Event, frozen=True, tag="postponement_asked"):
    battle: int
    general: str

    def record(self, draft: Draft) -> None:
        draft.update_battle(self.battle, postponement_asked_by=self.general)


class BattlePostponed(Event, frozen=True, tag="battle_postponed"):
    battle: int
    general: str | None  # the last to agree; None is the director
    note: str = ""

    def record(self, draft: Draft) -> None:
        draft.update_battle(self.battle, postponed=True, postponement_asked_by=None)


class PostponementDropped(Event, frozen=True, tag="postponement_dropped"):
    battle: int
    general: str | None  # None is the director
    last_round: bool = False  # nobody dropped it: the season was shortened, and no later close is left

    def record(self, draft: Draft) -> None:
        draft.update_battle(self.battle, postponed=False, postponement_asked_by=None)


class BattleCarriedOver(Event, frozen=True, tag="battle_carried_over"):
    """The battle as the new round receives it."""

    battle: Battle

    def record(self, draft: Draft) -> None:
        draft.state.battles[self.battle.number] = self.battle
        draft.update(battles_made=max(draft.state.battles_made, self.battle.number))
        record_meeting(draft, self.battle, self.battle.postponed_from)


class Postpone(Command, frozen=True, tag="postpone"):
    """A general asks, or agrees with the opponent who asked. With no general, it is the director's decision."""

    battle: int
    general: str | None = None
    note: str = ""

    @property
    def by_director(self) -> bool:
        return self.general is None

    def decide(self, draft: Draft) -> None:
        battle = battle_for(draft.state, self.battle, self.general)
        if battle.waits:
            return
        _require_postponable(draft.state, battle)
        if self.general is None or battle.opponent_of(self.general) in (None, battle.postponement_asked_by):
            draft.emit(BattlePostponed(self.battle, self.general, self.note, rule=RULE))
        elif battle.postponement_asked_by is None:
            draft.emit(PostponementAsked(self.battle, self.general, rule=RULE))


class DropPostponement(Command, frozen=True, tag="drop_postponement"):
    """A general withdraws or declines a request. Only the director undoes a postponement that has been granted."""

    battle: int
    general: str | None = None

    @property
    def by_director(self) -> bool:
        return self.general is None

    def decide(self, draft: Draft) -> None:
        battle = battle_for(draft.state, self.battle, self.general)
        if battle.postponed_from or (battle.postponed and self.general):
            raise Refusal("postponement_stands", RULE)
        if battle.postponed or battle.postponement_asked_by:
            draft.emit(PostponementDropped(self.battle, self.general, rule=RULE))


def may_postpone(state: State, battle: Battle) -> bool:
    try:
        _require_postponable(state, battle)
    except Refusal:
        return False
    return not battle.postponed


def _require_postponable(state: State, battle: Battle) -> None:
    require_unreported(battle)
    if battle.postponed_from:
        raise Refusal("postponed_once", RULE)
    if state.round >= last_round(state):
        raise Refusal("no_later_close", RULE)


def drop_if_last_round(draft: Draft) -> None:
    """As a close begins. The amendment that added a later round may have been withdrawn since they were granted."""
    if draft.state.round >= last_round(draft.state):
        for battle in _waiting(draft.state):
            draft.emit(PostponementDropped(battle.number, None, last_round=True, rule=RULE))


def _waiting(state: State) -> list[Battle]:
    return [battle for battle in state.battles_in_order() if battle.waits]


def unsettled(state: State) -> list[Battle]:
    """The battles that a close has left, as the next round will receive them."""
    # A round pays and scores one game for each general, so only one game can be owed for it.
    turnout = Turnout(state, state.round)
    served, carried = turnout.played | turnout.victorious, []
    for battle in _waiting(state):
        owed_to = tuple(general for general in battle.generals if general not in served)
        served.update(owed_to)
        carried.append(replace(battle, postponed=False, postponed_from=state.round, owed_to=owed_to, stood=True))
    return carried


def carry_over(draft: Draft, battles: Iterable[Battle]) -> None:
    for battle in battles:
        draft.emit(BattleCarriedOver(battle, rule=RULE))


def abandon(draft: Draft, battles: Iterable[Battle]) -> None:
    """The close has decided the title ahead of the last round, so they will never be played."""
    for battle in battles:
        draft.emit(BattleSettled(replace(battle, postponed_from=0, owed_to=()), rule=RULE))
        refund_points(draft, battle)
