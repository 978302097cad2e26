"""Why the referee, the odds or an encounter said no, and what to do instead."""

from estandarte.i18n import _
from estandarte.narration.timing.terms import card_name
from estandarte.refusal import Refusal


def explain_refusal(refusal: Refusal) -> str:
    details = dict(refusal.details)
    if "card" in details:
        details["card"] = card_name(str(details["card"]))
    code = "exact_count" if refusal.code == "wrong_count" and details["least"] == details["most"] else refusal.code
    return _refusal_texts()[code] % details


def _refusal_texts() -> dict[str, str]:
    return {
        "not_a_card": _("“%(given)s” is not a card. Write 1 to 13 with R, M, T or C, as in 13R; or RJ or BJ."),
        "not_a_suit": _("“%(given)s” is not a suit. Write R, M, T or C."),
        "card_twice": _("A deck has only one %(card)s: it cannot be in two places."),
        "hand_too_big": _("A hand is %(limit)s cards at most."),
        "cheated_no_card": _("Say which card is down for the side that has cheated."),
        "two_hands": _("Give one side’s hand, not both: a player knows only their own."),
        "no_target": _("A duel with no defender needs a target number."),
        "nobody_prevents": _("A prevention flip needs a defender."),
        "unknown_edition": _("There is no edition %(given)s here. These are: %(known)s."),
        "too_high_to_empower": _("The %(card)s cannot empower: only a card of %(limit)s or less does."),
        "defender_trigger": _("In the fourth edition only the attacker declares a trigger."),
        "health_needs_damage": _("The chance of a kill needs the attack’s damage."),
        "held_and_hand": _("Give this side’s hand or how many cards it holds, not both."),
        "not_a_fourth_timing": _("“%(given)s” is not a timing. Write when STEP, after STEP, or one of: %(known)s."),
        "missing_step": _("The action has no step “%(given)s”. Add it to the steps."),
        "step_is_a_timing": _("“%(given)s” has timings of its own, so it cannot be the name of a step."),
        "closed_to_triggers": _("A trigger cannot have that timing. Choose another, or add it as an ability."),
        "closed_to_abilities": _("Only a trigger resolves immediately. Choose another timing for an ability."),
        "cause_in_action": _("In an action, an effect has a timing and not a cause."),
        "unknown_cause": _("The cause “%(given)s” must be an effect listed before this one."),
        "answers_no_death": _("Only an ability timed when or after a kill says whose death it answers."),
        "too_many": _("There can be no more than %(limit)s of these."),
        "no_name": _("This needs a name."),
        "broken_name": _("A name must be one line of text."),
        "named_twice": _("“%(given)s” is there twice. Each needs a name of its own."),
        "unknown_player": _("“%(given)s” is not one of the players: %(known)s."),
        "unknown_model": _("“%(given)s” is not one of the models: %(known)s."),
        "no_attacker": _("Say which model attacks, or makes the blast or pulse."),
        "attacks_itself": _("A model cannot defend against its own action. Leave the defender out."),
        "reserved_step": _("“%(given)s” is a result of the duel, so it cannot be the name of a step."),
        "bystander_trigger": _("Only the attacker and the defender declare triggers, and %(model)s is neither."),
        "second_trigger": _("%(model)s already has a trigger. A model declares one in a duel, no more."),
        "no_kind": _("In an action, “%(given)s” needs a kind: trigger or ability."),
        "untimed_ability": _("The ability “%(given)s” needs a timing. Only a trigger may have none."),
        "not_a_timing": _(
            "“%(given)s” is not a timing. Write when STEP, after STEP, after succeeding or after failing."
        ),
        "unknown_step": _(
            "The action has no step “%(given)s”. Add it to the steps; a death is “kill”, after “damage”."
        ),
        "unknown_timing": _("“%(given)s” is not a timing here. These are: %(known)s."),
        "built_in_condition": _("“%(given)s” is already part of the rules. Choose another name."),
        "conditions_differ": _("Both crews define the condition “%(given)s”, in different ways. Rename one."),
        "needs_a_duel": _("“%(given)s” has no duel, so it cannot have triggers or required suits."),
        "flip_or_amount": _("Damage is either a flip (weak, moderate, severe) or a fixed amount. Give one of the two."),
        "blast_needs_flip": _("Blasts need a damage flip against one model."),
        "encounter_over": _("This encounter has ended."),
        "already_started": _("This encounter has already begun."),
        "not_started": _("This encounter has not begun."),
        "not_your_decision": _("This decision is for %(player)s to make."),
        "not_an_option": _("“%(given)s” is not one of the options now."),
        "card_elsewhere": _("The %(card)s cannot be used now: it is somewhere else."),
        "wrong_count": _("Choose between %(least)s and %(most)s."),
        "exact_count": _("Choose exactly %(most)s."),
        "out_of_range": _("%(given)s is out of range: it must be from 0 to %(most)s."),
        "off_the_table": _("%(model)s has left the table. Give it wounds first to bring it back."),
        "condition_name": _("A condition needs a name of up to %(limit)s characters."),
        "nothing_to_undo": _("You have no recent decision to undo."),
        "too_long": _("This encounter has reached its limit of length. It can only be conceded now."),
        "bad_tracker_cell": _("The tracker cannot store the value sent for “%(name)s”."),
        "tracker_full": _("A tracked game holds up to %(limit)s values. Start a new one."),
        "too_many_crews": _("A browser keeps up to %(limit)s crews. Download one and delete it to make room."),
        "too_many_account_crews": _("An account keeps up to %(limit)s crews. Download one and delete it to make room."),
        "crew_too_big": _("This crew is over the limit of %(limit)s kB."),
        "no_models": _("A crew needs at least one model."),
        "nobody_active": _("Action points can only be changed while one of your models is active."),
    }
