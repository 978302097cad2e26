"""Damage flips, blasts, armour and prevention."""

from msgspec.structs import replace

from estandarte.timing import cards, damage
from estandarte.timing.crews import MAX_AMOUNT, Damage
from estandarte.timing.damage import Band
from estandarte.timing.encounter import events, tasks
from estandarte.timing.encounter.decks import offer_cheat
from estandarte.timing.encounter.duels import keep
from estandarte.timing.encounter.run import Run, handles
from estandarte.timing.encounter.sequence import at_once
from estandarte.timing.encounter.tasks import Affect, Ask
from estandarte.timing.order import Rule


@handles
def strike(run: Run, task: tasks.Strike) -> None:
    source, flips = run.scene.source, run.scene.damage_flips
    seat = run.seat_of(source)
    match task.stage:
        case "flip":
            run.then(tasks.Flip(seat, cards.cards_to_flip(flips), "damage", replace(task, stage="keep")))
        case "keep":
            # Suits mean nothing here, so cards of one value are not a choice.
            options = {cards.VALUE[card]: card for card in reversed(cards.may_keep(task.cards, flips))}
            card = keep(run, source, tuple(reversed(options.values())), len(task.cards), "damage")
            run.then(replace(task, stage="cheat", cards=(card,)))
        case "cheat":
            cheated = cards.may_cheat(task.cards[0], flips) and offer_cheat(run, seat, source, "damage")
            run.then(replace(task, stage="blast", cards=(cheated,) if cheated else task.cards))
        case "blast":
            _land(run, task, damage.band_of(task.cards[0]))


@handles
def suffer(run: Run, task: tasks.Suffer) -> None:
    model, figure = task.model, run.figure(task.model)
    if not figure.wounds:
        return
    # Armour cannot stop the last point and other reductions can, so armour first is the defender's best order.
    past_armor = damage.after_armor(task.amount, figure.profile.armor)
    through = max(past_armor - task.reduction, 0)
    may_prevent = through and not task.cards and run.may_spend_stone(model)
    if may_prevent and run.offer(Ask.PREVENT, figure.seat, model=model, amount=through):
        run.emit(events.StoneSpent(figure.seat, "prevention"))
        run.then(tasks.Flip(figure.seat, 1, "prevention", task))
        return
    taken = damage.after_prevention(through, damage.band_of(task.cards[0])) if task.cards else through
    left = max(figure.wounds - taken, 0)
    run.emit(events.Damaged(model, taken, left, task.amount - past_armor, through - taken, past_armor - through))
    if not left:
        run.emit(events.Killed(model))
        run.amend(slain=(*run.scene.slain, model))
    if taken:
        run.then(tasks.React("after damage", model))


def _land(run: Run, task: tasks.Strike, band: Band) -> None:
    effect, source = task.effect, run.scene.source
    assert isinstance(effect, Damage)
    assert effect.flip
    caught: tuple[str, ...] = ()
    others = [name for name, figure in run.on_table().items() if name not in task.models and figure.wounds]
    if others and (markers := damage.blast_markers(effect.blasts, band)):
        caught = run.ask(Ask.BLAST, run.seat_of(source), others, most=len(others), model=source, amount=markers)
        run.emit(events.AreaNamed(caught, Rule.BLAST))
    amount = 0 if band is Band.NONE else damage.dealt(effect.flip, band) + run.scene.extra_damage
    reduction = run.scene.reduction
    run.amend(extra_damage=0, reduction=0)
    hit = Damage(amount=min(max(amount, 0), MAX_AMOUNT))
    splash = Damage(amount=damage.dealt_by_blast(effect.flip, band))
    victims = [Affect(model, hit, warned=effect.on != "area", reduction=reduction) for model in task.models]
    victims += [Affect(model, splash) for model in caught]
    run.then(*at_once(run, "pulse" if effect.on == "area" else "blast", victims, source))
