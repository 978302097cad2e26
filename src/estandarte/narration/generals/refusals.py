"""Why a move is refused, and what to do instead."""

from estandarte.i18n import _
from estandarte.narration.generals.terms import regiments, roads
from estandarte.refusal import Refusal


def explain_refusal(refusal: Refusal) -> str:
    counted = {"regiments": regiments, "roads": roads}
    details = {key: counted[key](int(value)) if key in counted else value for key, value in refusal.details.items()}
    return refusal_texts()[refusal.code] % details


def refusal_texts() -> dict[str, str]:
    return {
        "game_over": _("This game is over."),
        "game_not_over": _("Finish this game before the rematch."),
        "not_a_player": _("Only the two players can play this game."),
        "not_your_turn": _("It is not your turn. Wait for the other player."),
        "awaiting_coin": _("The coin must be tossed first."),
        "awaiting_opening": _("The opening is one move for each general, and nothing else."),
        "awaiting_choice": _("A side must be chosen first."),
        "awaiting_reinforcements": _("Place all your reinforcements first."),
        "awaiting_orders": _("That cannot be done now. Give your generals their orders, or end the turn."),
        "awaiting_dice": _("The dice of this clash must be rolled first."),
        "awaiting_attacker": _("A battle is under way. Fight on, or flee."),
        "bad_dice": _("A die shows a number from 1 to 6."),
        "no_such_general": _("There is no general %(general)s."),
        "no_such_place": _("There is no place called %(place)s on this board."),
        "not_your_building": _("%(place)s is not one of your buildings."),
        "besieged": _("%(place)s is besieged, so nothing can reach it. Choose another building."),
        "not_so_many_to_place": _("Place at least one regiment and no more than %(regiments)s."),
        "second_car": _("You already have a car, and a player may have only one."),
        "car_too_dear": _("The car costs %(regiments)s of this turn's reinforcements, and you have fewer left."),
        "halted": _("General %(general)s has finished moving for this turn."),
        "transferred_after_moving": _("General %(general)s made a transfer after moving, and so cannot move again."),
        "movement_spent": _("General %(general)s has used all his movement for this turn."),
        "not_lowest": _("Only the lowest-numbered general in the base may leave it, and that is general %(general)s."),
        "at_the_limit": _("You may have only %(limit)s generals outside the base. Capture a building to send another."),
        "no_regiments": _("General %(general)s has no regiments. Give him some first."),
        "car_spent": _("The car has travelled its %(roads)s for this turn. The army cannot go on with it."),
        "already_there": _("General %(general)s is already at %(place)s."),
        "way_blocked": _("A building or an enemy stands on the way to %(place)s, and a march ends at either."),
        "too_far": _("%(place)s is too far: this general can go %(roads)s more."),
        "too_far_for_the_car": _("%(place)s is too far: the car can go %(roads)s more this turn, whoever drives it."),
        "nobody_to_transfer_with": _("A transfer is between two generals, or between a general and a building."),
        "not_together": _("Two generals must be on the same place to make a transfer."),
        "not_in_a_building": _("General %(general)s is not in a building, and regiments cannot be left in the open."),
        "already_transferred": _("General %(general)s may make just one transfer before moving and one after."),
        "no_car_to_give": _("The car is not there to be handed over."),
        "nothing_to_transfer": _("Transfer at least one regiment, or the car."),
        "not_so_many_to_give": _("There are not that many to give: %(regiments)s at most."),
        "car_without_army": _("A general cannot keep the car with no regiments. Move the car and a regiment together."),
        "already_instructed": _("General %(general)s has already had his instruction changed this turn."),
        "same_instruction": _("General %(general)s already has that instruction."),
        "bad_instruction": _("Choose a number from 0 up to the %(regiments)s that are there."),
        "no_refuge": _("You cannot flee to %(place)s. Choose a neighbouring place that is free of enemies."),
    }
