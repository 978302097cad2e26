"""A first game explains itself: one tip at a time, for what is on the board now."""

from estandarte.generals.board import ENEMY
from estandarte.generals.bots.survey import Survey
from estandarte.generals.game import step
from estandarte.generals.state import Army, State
from estandarte.generals.turns import besieged
from estandarte.i18n import _


def base_in_danger(state: State) -> bool:
    return Survey(state).guard_needed() > 0


def on_position(state: State, *, sees_odds: bool) -> str:
    """Empty if nothing matters more than the step at hand."""
    if step(state) == "opening":
        return _(
            "Each shield is a general: the large figure is his regiments. "
            "Start by capturing buildings, which bring you more regiments every turn."
        )
    if step(state) == "choice":
        return _(
            "Red has made its opening and will play first. If you like its position, you may take it for yourself."
        )
    if sees_odds:
        return _(
            "In each clash both sides roll a die, and the lower loses a regiment; on a tie, both do. "
            "Numbers and walls add to the die. You may flee after any clash."
        )
    if base_in_danger(state):
        return _("The enemy could attack your base next turn, and it is weak. Reinforce it, go back, or block the way.")
    if besieged(state, state.side):
        return _(
            "An enemy general is cutting the golden supply route to a building of yours. It loses regiments every "
            "turn and cannot be reinforced until you drive him off."
        )
    return ""


def on_reinforcements(*, sees_car: bool) -> str:
    if sees_car:
        return _("A general who picks up the car goes twice as far. You may have only one.")
    return _("New regiments stay in their building until a general picks them up, so put them where one is or will be.")


def on_orders(state: State, selected: Army | None, *, can_pick_up: bool, can_march: bool) -> str:
    if can_pick_up:
        return _("There are regiments in this building. Pick up those that should march, and the rest will defend it.")
    if selected and len(state.buildings(ENEMY[state.side])) > 1:
        return _(
            "The golden roads carry supply. Stand on one so as to cut an enemy building off from its base, and it "
            "is besieged: it loses regiments every turn."
        )
    if not can_march:
        return _("Your generals have done all that they can. End your turn.")
    return _("Each general may march once you tap him. Every building that you hold lets one more leave the base.")
