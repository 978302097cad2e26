"""Postponements in the bots' seasons, and what must hold of them."""

from collections import Counter

from estandarte.campaign import bots, engine
from estandarte.campaign.challenges.games import CancelGame
from estandarte.campaign.close import Close
from estandarte.campaign.postponements import BattleCarriedOver, Postpone, may_postpone
from estandarte.campaign.settlement import BattleSettled, VictoryScored
from estandarte.campaign.treasury import Booked, Entry


def fight_or_postpone(campaign, dice):
    for battle in campaign.state.battles_in_order():
        if may_postpone(campaign.state, battle) and dice.random() < 0.25:
            for general in dice.choice([battle.generals, (None,)]):
                campaign.submit(Postpone(battle.number, general))
        else:
            bots.fight(campaign, battle.number, dice)


def _held(state, battle):
    banners = [name for side in battle.sides for name in (side.banner, side.support, side.reinforcement) if name]
    garrison = battle.on_map and state.garrison_at(battle.square)  # on a stake, works already begun go on
    return [state.banners[name].square for name in banners], state.owners.get(battle.place), garrison


def check_postponements(campaign):
    """Gives how many battles were carried over."""
    state, held, rewards = engine.begin(campaign.opening), [], Counter()
    for command, events in campaign.history:
        before, state = state, engine.fold(state, events)
        for battle, was in held:
            assert _held(before, battle) == was, battle
        if isinstance(command, CancelGame):
            held = [(battle, was) for battle, was in held if battle.number != command.number]
        if not isinstance(command, Close):
            continue
        settled = [event.battle.number for event in events if isinstance(event, BattleSettled)]
        carried = [event.battle for event in events if isinstance(event, BattleCarriedOver)]
        assert {battle.number for battle, _was in held} <= set(settled)
        assert sorted([*settled, *(battle.number for battle in carried)]) == sorted({*before.battles, *settled})
        held = [(battle, _held(before, battle)) for battle in carried]
        for event in events:
            if isinstance(event, VictoryScored) and not event.discounted:
                rewards[event.general, "renown"] += 1
            elif isinstance(event, Booked) and event.cause in (Entry.PLAYED, Entry.VICTORY, Entry.COMMANDER):
                rewards[event.general, event.cause] += 1
        assert max(rewards.values(), default=0) <= before.round, "more than one game's reward for each round"
    assert not state.battles
    return sum(isinstance(event, BattleCarriedOver) for event in campaign.events)
