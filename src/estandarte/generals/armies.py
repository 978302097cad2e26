"""What befalls armies and buildings, whatever the cause: losses, going home and captures."""

from estandarte.generals.board import ENEMY, Side
from estandarte.generals.events import Captured, CarLost, Cause, GameEnded, RegimentsLost, SentHome
from estandarte.generals.history import Draft
from estandarte.generals.state import Army, State
from estandarte.refusal import Refusal


def own_army(state: State, number: int) -> Army:
    """The general that a command names."""
    if number not in state.roster:
        raise Refusal("no_such_general", "numbers", general=number)
    return state.army(state.side, number)


def lose_at(draft: Draft, side: Side, place: str, regiments: int, cause: Cause) -> None:
    """Take losses from the free regiments first, then from the armies, highest number first."""
    if free := min(regiments, draft.state.free_regiments(side, place)):
        draft.record(RegimentsLost(side, place, None, free, cause))
        regiments -= free
    for army in reversed(draft.state.armies_at(side, place)):
        if regiments > 0:
            lose_from(draft, army, regiments, cause)
            regiments -= army.regiments


def lose_from(draft: Draft, army: Army, regiments: int, cause: Cause) -> None:
    draft.record(RegimentsLost(army.side, army.at, army.number, min(regiments, army.regiments), cause))
    if regiments >= army.regiments:
        send_home(draft, draft.state.army(army.side, army.number))


def send_home(draft: Draft, army: Army) -> None:
    """For a general who has just been left with no regiments."""
    if army.car:
        draft.record(CarLost(army.side, army.at, army.number))
    if army.at != draft.state.board.bases[army.side]:
        draft.record(SentHome(army.side, army.number))


def occupy(draft: Draft, side: Side, general: int, place: str) -> None:
    """A general with regiments is left in a place with no defenders: if it is a building, it is his."""
    board, holding = draft.state.board, draft.state.held.get(place)
    if place not in board.buildings or (holding and holding.owner == side):
        return
    if holding and holding.car:
        draft.record(CarLost(holding.owner, place, None))
    draft.record(Captured(side, general, place))
    if place == board.bases[ENEMY[side]]:
        draft.record(GameEnded(side, "base"))
