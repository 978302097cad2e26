"""A duel: soulstones, flip, cheat, declare triggers, determine success."""

from typing import Any

from msgspec.structs import replace

from estandarte.timing import cards
from estandarte.timing.crews import Action, Resistance, SimpleDuel, Trigger
from estandarte.timing.damage import accuracy
from estandarte.timing.encounter import events, tasks
from estandarte.timing.encounter.decks import offer_cheat
from estandarte.timing.encounter.run import Run, handles
from estandarte.timing.encounter.sequence import abilities, reactions, results
from estandarte.timing.encounter.tasks import Ask, Fire, Scene, Stand
from estandarte.timing.order import AFTER_FAILING, AFTER_SUCCEEDING, OUTCOMES, Side, first_to_declare

PLUS = "plus"


def total(stand: Stand) -> int:
    return stand.stat + cards.VALUE[stand.card or cards.BLACK_JOKER]


def open_action(run: Run, model: str, action: Action, target: str | None) -> None:
    run.emit(events.ActionDeclared(model, action.name, action.cost, target))
    attack = Stand(model, action.stat, action.flips + _condition_flips(run, model), action.suits, action.triggers)
    defence = _defence(run, target, action.resist) if target and action.resist else None
    scene = Scene("action", action.name, model, target, action.steps, defence=defence, target=action.target)
    _open(run, replace(scene, attack=attack, needs=action.needs) if action.has_duel else scene)


def open_simple_duel(run: Run, model: str, duel: SimpleDuel) -> None:
    scene = Scene("duel", run.scene.name, run.scene.source, model, duel.failing, target=duel.target, needs=duel.needs)
    _open(run, replace(scene, defence=_defence(run, model, duel.resist)))


def keep(run: Run, model: str, options: tuple[cards.Card, ...], flipped: int, purpose: tasks.Purpose) -> cards.Card:
    seat = run.seat_of(model)
    card = run.ask_one(Ask.KEEP, seat, options, model=model, about=purpose)
    if flipped > 1:
        run.emit(events.Kept(seat, card))
    return card


@handles
def offer_stone(run: Run, task: tasks.OfferStone) -> None:
    stand = _stands(run)[task.side]
    seat = run.seat_of(stand.model)
    if not run.may_spend_stone(stand.model):
        return
    bought = run.offer(Ask.DUEL_STONE, seat, (PLUS, *cards.SUITS), model=stand.model)
    if bought == PLUS:
        run.emit(events.StoneSpent(seat, "plus"))
        _amend(run, task.side, flips=stand.flips + 1)
    elif bought:
        run.emit(events.StoneSpent(seat, "suit", bought))
        _amend(run, task.side, suits=(*stand.suits, bought))


@handles
def duel_flip(run: Run, task: tasks.DuelFlip) -> None:
    stand = _stands(run)[task.side]
    if not task.cards:
        run.then(tasks.Flip(run.seat_of(stand.model), cards.cards_to_flip(stand.flips), "duel", task))
        return
    card = keep(run, stand.model, cards.may_keep(task.cards, stand.flips), len(task.cards), "duel")
    _amend(run, task.side, flipped=card, card=card)


@handles
def in_turn(run: Run, task: tasks.InTurn) -> None:
    stands = _stands(run)
    behind = len(stands) == 2 and total(stands["attacker"]) < total(stands["defender"])
    stage = tasks.Cheat if task.stage == "cheat" else tasks.Declare
    run.then(*(stage(side) for side in first_to_declare("attacker" if behind else "defender") if side in stands))


@handles
def cheat(run: Run, task: tasks.Cheat) -> None:
    stands = _stands(run)
    stand = stands.pop(task.side)
    opposing = next((rival.flipped for rival in stands.values()), None)
    allowed = stand.flipped and cards.may_cheat(stand.flipped, stand.flips, opposing)
    if allowed and (card := offer_cheat(run, run.seat_of(stand.model), stand.model, "duel")):
        _amend(run, task.side, card=card)


@handles
def declare(run: Run, task: tasks.Declare) -> None:
    stand = _stands(run)[task.side]
    needs = run.scene.needs if stand is (run.scene.attack or run.scene.defence) else ()
    paid = {one.name: one for one in stand.triggers if stand.card in cards.trigger_cards(stand.suits, one.suits, needs)}
    if name := run.offer(Ask.TRIGGER, run.seat_of(stand.model), paid, model=stand.model):
        run.emit(events.TriggerDeclared(stand.model, name))
        _amend(run, task.side, declared=paid[name])
        if paid[name].timing is None:
            run.then(*reactions(run, [_fire(run, task.side, paid[name])]))
    _amend(run, task.side, triggers=())


@handles
def settle(run: Run, task: tasks.Settle) -> None:
    scene = run.scene
    stands = _stands(run)
    lead, rival = (*stands.values(), None)[:2]
    assert lead
    assert lead.card
    suited = cards.supplies(lead.card, cards.lacking(scene.needs, lead.suits))
    margin = total(lead) - (total(rival) if rival else scene.target or 0)
    won = suited and margin >= 0 and total(lead) >= (scene.target or 0)
    against, their_total = (rival.model, total(rival)) if rival else (None, None)
    run.emit(events.DuelSettled(lead.model, total(lead), won, against, their_total, scene.target, not suited))
    if won and scene.attack:
        run.amend(damage_flips=scene.damage_flips + accuracy(margin))
    fires: list[Fire] = []
    for side, stand in stands.items():
        outcome = AFTER_SUCCEEDING if won == (stand is lead) else AFTER_FAILING
        fires += abilities(run, outcome, *((stand.model, None) if side == "attacker" else (None, stand.model)))
        trigger = stand.declared
        if trigger and trigger.timing and (trigger.timing == outcome or trigger.timing not in OUTCOMES):
            fires.append(_fire(run, side, trigger))
    run.then(*results(run, fires, go_ahead=won == bool(scene.attack)))


def _open(run: Run, scene: Scene) -> None:
    run.scenes.append(scene)
    if not (sides := list(_stands(run))):
        run.then(*results(run, ()))
        return
    stones, flips = map(tasks.OfferStone, reversed(sides)), map(tasks.DuelFlip, sides)
    run.then(*stones, *flips, tasks.InTurn("cheat"), tasks.InTurn("declare"), tasks.Settle())


def _defence(run: Run, model: str, resist: Resistance) -> Stand:
    profile = run.figure(model).profile
    stat = profile.defense if resist == "defense" else profile.willpower
    return Stand(model, stat, _condition_flips(run, model), profile.suits, profile.triggers)


def _condition_flips(run: Run, model: str) -> int:
    return sum(run.state.condition(name).flips for name in run.figure(model).conditions)


def _stands(run: Run) -> dict[Side, Stand]:
    both: dict[Side, Stand | None] = {"attacker": run.scene.attack, "defender": run.scene.defence}
    return {side: stand for side, stand in both.items() if stand}


def _amend(run: Run, side: Side, **changes: Any) -> None:
    run.amend(**{"attack" if side == "attacker" else "defence": replace(_stands(run)[side], **changes)})


def _fire(run: Run, side: Side, trigger: Trigger) -> Fire:
    other = run.scene.other if side == "attacker" else run.scene.source
    return Fire("trigger", _stands(run)[side].model, trigger.name, trigger.effects, other, trigger.timing)
