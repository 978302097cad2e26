"""Triggers, abilities and conditions taking their turn, and each kind of effect reaching a model."""

from msgspec.structs import replace

from estandarte.timing import crews
from estandarte.timing.crews import KILL, UPKEEP, Effect, step_name
from estandarte.timing.encounter import events, tasks
from estandarte.timing.encounter.decks import clear_table, draw
from estandarte.timing.encounter.duels import open_simple_duel
from estandarte.timing.encounter.run import CHAIN_LIMIT, Run, handles
from estandarte.timing.encounter.sequence import at_once, results
from estandarte.timing.encounter.tasks import Affect, Ask, Fire, React, Scene, Task
from estandarte.timing.order import OUTCOMES, Kind, Rule

MAX_CONDITION = 99


def set_condition(run: Run, model: str, name: str, value: int) -> None:
    run.emit(events.ConditionSet(model, name, min(max(value, 0), MAX_CONDITION)))


def give_condition(run: Run, model: str, name: str, value: int) -> None:
    """Gained during the model's own activation, a condition that lasts an activation waits for the next."""
    renewed = value > run.figure(model).conditions.get(name, 0)
    if renewed and run.state.activation and run.state.activation.model == model:
        run.lapsing = tuple(other for other in run.lapsing if other != name)
    set_condition(run, model, name, value)


def condition_name(run: Run, model: str, given: str) -> str:
    carried = (name for name in run.figure(model).conditions if name.casefold() == given.casefold())
    return next(carried, run.state.condition(given).name)


@handles
def fire(run: Run, task: Fire) -> None:
    if not _is_due(run, task):
        return
    if run.figure(task.model).removed:
        if task.origin == "trigger":
            run.emit(events.EffectLost(task.model, task.name))
        return
    is_link = task.origin != "trigger" or len(run.scenes) > 1  # the action's own triggers always resolve
    if is_link and run.chain >= CHAIN_LIMIT:
        if not run.chain_stopped:
            run.emit(events.ChainStopped(task.model, task.name, CHAIN_LIMIT))
            run.chain += 1
        return
    if task.optional and not run.offer(Ask.APPLIES, run.seat_of(task.model), model=task.model, about=task.name):
        return
    run.chain += is_link
    run.emit(events.EffectResolved(task.origin, task.model, task.name, task.rule, task.timing))
    if task.origin == "trigger":
        run.amend(triggered=(*run.scene.triggered, task.model))
    effects = _resolve_condition(run, task) if task.origin == "condition" else task.effects
    run.scenes.append(Scene(task.origin, task.name, task.model, task.other, effects))
    run.then(*results(run, ()))


@handles
def step(run: Run, task: tasks.Step) -> None:
    effect, scene = task.effect, run.scene
    if isinstance(effect, crews.Modify):
        _modify(run, effect)
    elif effect.on == "area":
        run.then(tasks.Gather(effect))
    else:
        model = scene.source if effect.on == "self" else scene.other or scene.source
        if _can_be_affected(run, model, effect):
            follow = tasks.Strike(effect, (model,)) if _is_flip(effect) else Affect(model, effect, warned=True)
            run.then(React(f"when {step_name(effect)}", model), follow)


@handles
def gather(run: Run, task: tasks.Gather) -> None:
    maker = run.scene.source
    others = [name for name, figure in run.on_table().items() if name != maker and figure.wounds]
    if not others:
        return
    models = run.ask(Ask.AREA, run.seat_of(maker), others, most=len(others), model=maker, about=run.scene.name)
    kind: Kind = "duels" if isinstance(task.effect, crews.SimpleDuel) else "pulse"
    run.emit(events.AreaNamed(models, Rule(kind)))
    if models and _is_flip(task.effect):
        run.then(tasks.Strike(task.effect, models))
    else:
        run.then(*at_once(run, kind, [Affect(model, task.effect) for model in models], maker))


@handles
def affect(run: Run, task: Affect) -> None:
    model, effect = task.model, task.effect
    if not _can_be_affected(run, model, effect):
        return
    if not task.warned:
        run.then(React(f"when {step_name(effect)}", model), replace(task, warned=True))
    elif isinstance(effect, crews.Damage):
        amount = max((effect.amount or 0) + run.scene.extra_damage, 0)
        run.then(tasks.Suffer(model, amount, reduction=task.reduction + run.scene.reduction))
        run.amend(extra_damage=0, reduction=0)
    elif isinstance(effect, crews.SimpleDuel):
        run.then(React(f"after {step_name(effect)}", model))
        open_simple_duel(run, model, effect)
    else:
        run.then(*_apply(run, model, effect), React(f"after {step_name(effect)}", model))


@handles
def deaths(run: Run, task: tasks.Deaths) -> None:
    slain = [model for model in run.scene.slain if not run.figure(model).wounds]
    run.amend(slain=())
    run.then(*(React(f"{word} {KILL}", model) for model in slain for word in ("when", "after")))


@handles
def acknowledge(run: Run, task: tasks.Acknowledge) -> None:
    run.ask(Ask.REMINDER, run.seat_of(run.scene.source), (), most=0, model=task.model, about=task.text)


@handles
def remove_killed(run: Run, task: tasks.RemoveKilled) -> None:
    for name, figure in run.on_table().items():
        if not figure.wounds:
            run.emit(events.Removed(name))


@handles
def close_scene(run: Run, task: tasks.CloseScene) -> None:
    if run.scenes.pop().origin == "duel" or not run.scenes:
        clear_table(run)
    if not run.scenes:
        run.chain = 0
        run.then(tasks.RemoveKilled())


def _is_due(run: Run, task: Fire) -> bool:
    """A trigger resolves once, and only if what it waits for has come about."""
    if task.origin == "condition":
        return task.name in run.figure(task.model).conditions
    if task.origin != "trigger" or task.timing is None or task.timing in OUTCOMES:
        return True
    if task.model in run.scene.triggered:
        return False
    if task.timing == f"when {KILL}":
        return bool(run.scene.slain)
    return task.timing.startswith("when ") or task.timing in run.scene.happened


def _resolve_condition(run: Run, task: Fire) -> tuple[Effect, ...]:
    condition = run.state.condition(task.name)
    value = run.figure(task.model).conditions[task.name]
    if task.timing != UPKEEP or condition.lasts == "turn":
        set_condition(run, task.model, task.name, 0)
    effects = condition.upkeep if task.timing == UPKEEP else ()
    return tuple(_times(effect, value) for effect in effects) if condition.scales else effects


def _times(effect: Effect, factor: int) -> Effect:
    if isinstance(effect, crews.Damage | crews.Heal) and effect.amount:
        return replace(effect, amount=min(effect.amount * factor, crews.MAX_AMOUNT))
    return effect


def _modify(run: Run, effect: crews.Modify) -> None:
    index = -2 if run.scene.origin in ("trigger", "ability") and len(run.scenes) > 1 else -1
    scene = run.scenes[index]
    run.scenes[index] = replace(
        scene,
        damage_flips=scene.damage_flips + effect.flips,
        extra_damage=scene.extra_damage + max(effect.amount, 0),
        reduction=scene.reduction + max(-effect.amount, 0),
    )


def _is_flip(effect: Effect) -> bool:
    return isinstance(effect, crews.Damage) and effect.flip is not None


def _can_be_affected(run: Run, model: str, effect: Effect) -> bool:
    """A killed model can still be pushed or given a condition until it leaves, but not hurt or healed."""
    figure = run.figure(model)
    return not figure.removed and (
        figure.wounds > 0 or not isinstance(effect, crews.Damage | crews.Heal | crews.SimpleDuel)
    )


def _apply(run: Run, model: str, effect: Effect) -> list[Task]:
    figure = run.figure(model)
    match effect:
        case crews.Heal(amount):
            healed = min(amount, figure.profile.wounds - figure.wounds)
            run.emit(events.Healed(model, healed, figure.wounds + healed))
        case crews.Give(given, amount):
            name = condition_name(run, model, given)
            if amount > 0 or name in figure.conditions:
                give_condition(run, model, name, figure.conditions.get(name, 0) + amount)
        case crews.Draw(amount):
            draw(run, figure.seat, amount)
            return [tasks.DiscardDown(figure.seat)]
        case crews.Reminder(text):
            run.emit(events.Reminded(model, text))
            return [tasks.Acknowledge(model, text)]
    return []
