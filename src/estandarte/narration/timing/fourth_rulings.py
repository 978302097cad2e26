"""The reasons behind a fourth-edition order, each with its page in the rules guide."""

from estandarte.i18n import _
from estandarte.narration.timing.rulings import Ruling, TimelinePlace, from_guide, timeline_places
from estandarte.timing.fourth.order import DAMAGE, Effect, Situation, first_player, omission
from estandarte.timing.order import Group, Rule


def timeline(situation: Situation, groups: tuple[Group, ...]) -> list[TimelinePlace]:
    effects = {effect.id: effect for effect in situation.effects}
    reasons = _reasons()
    places = []
    for group, place in zip(groups, timeline_places(situation, groups), strict=True):
        rulings = reasons[group.rule]
        if not place.is_effects:
            places.append(place._replace(rulings=rulings))
            continue
        members = [effects[name] for name in group.effects]
        if group.rule is Rule.ABILITY:
            rulings = _around_a_step(members[0].timing or "")
        rulings += _particular(group.rule, members) + _rung(situation, group, groups, members[0])
        places.append(place._replace(rulings=rulings))
    return places


def left_out(situation: Situation) -> list[tuple[str, Ruling]]:
    """The effects that do not resolve, and why."""
    if situation.situation != "action":
        return []
    reasons = {
        "failed": from_guide("36", _("It does not resolve, because the action fails.")),
        "succeeded": from_guide("36", _("It does not resolve, because the action succeeds.")),
        "no_death": from_guide("41", _("It does not resolve, because the death that it answers does not happen.")),
        "left": from_guide("36", _("A trigger is lost once its model has left the table.")),
        "ability_left": Ruling("house", _("An ability is lost once its model has left the table, as a trigger is.")),
    }
    omitted = ((effect, reason) for effect in situation.effects if (reason := omission(situation, effect)))
    return [
        (effect.id, reasons["ability_left" if (reason, effect.kind) == ("left", "ability") else reason])
        for effect, reason in omitted
    ]


def outlines() -> dict[str, tuple[str, tuple[Ruling, ...]]]:
    """The steps of a duel and of each phase, under the kind of situation that they go with."""
    duel = (
        from_guide("10", _("Effects timed before the duel, and then empowering. The attacker goes first at each.")),
        from_guide("10", _("Both flip, see each other’s cards and keep one, the attacker first.")),
        from_guide("10", _("Each may cheat once: the lower total first, or the defender if they are level.")),
        from_guide("10, 44", _("The attacker alone may declare one trigger, with its suits or soulstones.")),
        from_guide("10", _("The attacker succeeds by reaching the defender’s total and any target number and suits.")),
        from_guide("9, 11", _("Each full 5 above the number to beat is a raise, and the red joker is one more.")),
        from_guide("11", _("The cards are discarded, and then come the effects timed after the duel.")),
    )
    start = (
        from_guide(
            "31, 60",
            _(
                "Initiative has no flip. On turn 1 it goes to the winner of the set-up flip; later, whoever did not "
                "activate the last model says who has it."
            ),
        ),
        from_guide("31", _("Discard what you like, and draw up to 7.")),
        from_guide("31, 60", _("With no master, one henchman a game may pay a soulstone for a lasting third action.")),
        from_guide("31", _("The start phase’s effects resolve.")),
    )
    activations = (
        from_guide("31", _("Players take turns from the one with the initiative, skipping one with no model left.")),
        from_guide("31-32", _("With no more models to activate than the opponent you may pass, unless they just did.")),
        from_guide("31", _("The effects of the start of the activation resolve.")),
        from_guide(
            "31, 45",
            _("Two actions (a peon one; a master three, from 50 soulstones up) and one signature action."),
        ),
        from_guide("31", _("The effects of the end of the activation resolve.")),
        from_guide("31", _("A chained activation may follow, with two models in a row at most.")),
    )
    end = (
        *_reasons()[Rule.EXPIRY],
        *_reasons()[Rule.END],
        from_guide("32", _("The strategy scores, and schemes are revealed, abandoned and chosen.")),
        from_guide("32", _("The game ends after turn 4. Otherwise the discards are shuffled in.")),
    )
    return {
        "duels": (_("A duel, step by step"), duel),
        "start": (_("The start phase, step by step"), start),
        "activation": (_("Activations, step by step"), activations),
        "end": (_("The end phase, step by step"), end),
    }


def _reasons() -> dict[Rule, tuple[Ruling, ...]]:
    return {
        Rule.DECLARED: (from_guide("35", _("It comes once the action is declared and paid for.")),),
        Rule.TARGETED: (from_guide("35", _("It comes once the target is chosen.")),),
        Rule.BEFORE_DUEL: (from_guide("10", _("Before the duel, the attacker’s player counts as the first player.")),),
        Rule.IMMEDIATE_TRIGGER: (from_guide("36", _("An immediate trigger resolves as soon as it is declared.")),),
        Rule.AFTER_DUEL: (from_guide("11", _("It comes once the duel’s cards are discarded.")),),
        Rule.ABILITY: (),
        Rule.ACTION_STEP: (from_guide("33, 36", _("The action’s effects go as written, except for the damage.")),),
        Rule.WHEN_RESOLVING: (from_guide("36", _("It follows the action’s other effects, and precedes the damage.")),),
        Rule.DAMAGE: (from_guide("36, 39", _("The damage comes last, wherever it is written.")),),
        Rule.WHEN_KILL: (from_guide("41", _("This is first in a death. Healing now undoes a death by damage.")),),
        Rule.KILL_TRIGGER: (from_guide("36, 41", _("After a kill, the trigger goes before the abilities.")),),
        Rule.AFTER_KILL: (from_guide("41", _("It resolves while the killed model is still on the table.")),),
        Rule.REMOVAL: (
            from_guide("41, 45", _("Unless it is a peon, its owner gains a soulstone and it leaves a Remains marker.")),
        ),
        Rule.AFTER_FAILING: (from_guide("36", _("“After failing” opens the end of the action.")),),
        Rule.AFTER_SUCCEEDING: (from_guide("36", _("“After succeeding” waits for the damage and any deaths.")),),
        Rule.AFTER_RESOLVING: (from_guide("36", _("“After resolving” comes later still, whatever the result.")),),
        Rule.HAZARDOUS: (from_guide("36", _("Hazardous terrain closes the action.")),),
        Rule.DUELS: (from_guide("51", _("Duels from one event are simultaneous effects, taken one by one.")),),
        Rule.PULSE: (from_guide("51, FAQ 1.11", _("A pulse is one effect on each model, ordered by its player.")),),
        Rule.START: (from_guide("31", _("Start effects come after the initiative and the draw.")),),
        Rule.ACTIVATION: (from_guide("31", _("Start effects precede the model’s actions, and end effects follow.")),),
        Rule.EXPIRY: (from_guide("47, 54", _("What lasts until the end phase expires first.")),),
        Rule.END: (from_guide("47, 54", _("End effects resolve, but not those of tokens gained in this phase.")),),
        Rule.SEQUENTIAL: (from_guide("51", _("What an effect causes queues behind all that was already waiting.")),),
        Rule.EXTRA_ACTION: (from_guide("51", _("Extra actions queue until the whole action is over.")),),
    }


def _around_a_step(timing: str) -> tuple[Ruling, ...]:
    if timing == f"when {DAMAGE}":
        return (from_guide("39", _("Reductions and their like come just before the damage.")),)
    if timing == f"after {DAMAGE}":
        return (from_guide("39", _("It follows the damage, before any death. Suffering 0 is not being damaged.")),)
    reason = from_guide("33, 36", _("An ability resolves beside the step that it answers."))
    return (
        (reason, Ruling("house", _("“When” comes just before its step."))) if timing.startswith("when") else (reason,)
    )


def _particular(rule: Rule, members: list[Effect]) -> tuple[Ruling, ...]:
    if rule is Rule.WHEN_RESOLVING and any(effect.kind == "ability" for effect in members):
        return (Ruling("house", _("An ability with this timing comes as late as a trigger.")),)
    if rule is Rule.AFTER_SUCCEEDING and any(effect.timing is None for effect in members):
        return (from_guide("36", _("A trigger that names no moment resolves after succeeding.")),)
    if rule is Rule.EXTRA_ACTION and members[0].cause:
        text = _("It joins the back of the queue, as in the example on page 52, though page 51 lets it jump ahead.")
        return (Ruling("house", text),)
    return ()


def _rung(situation: Situation, group: Group, groups: tuple[Group, ...], first: Effect) -> tuple[Ruling, ...]:
    """The ladder is given as a reason only where something else has the same timing."""
    if group.rule in (Rule.EXTRA_ACTION, Rule.KILL_TRIGGER):
        return ()
    peers = {name for other in groups if other.rule is group.rule for name in other.effects}
    alike = [one for one in situation.effects if one.id in peers and one.cause == first.cause]
    if len([one for one in alike if group.rule is not Rule.ABILITY or one.timing == first.timing]) < 2:
        return ()
    if first.model is None:
        return (from_guide("51", _("Effects of no model go last, in the first player’s order.")),)
    if situation.models[first.model] == first_player(situation, group.rule):
        return (from_guide("51", _("The first player’s models go first, each finishing before the next.")),)
    return (from_guide("51", _("The other player’s models follow the first player’s.")),)
