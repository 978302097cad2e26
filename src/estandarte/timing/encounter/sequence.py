"""From the referee's groups to tasks. Whenever several things are due, they go through `order`."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from estandarte.timing import order as referee
from estandarte.timing.crews import KILL, Damage, step_name
from estandarte.timing.encounter import events, tasks
from estandarte.timing.encounter.run import Run, handles
from estandarte.timing.encounter.tasks import Affect, Ask, Fire, Task
from estandarte.timing.order import Kind, Rule, Situation

Item = Fire | Affect
MODEL_BY_MODEL = (Rule.ABILITY, Rule.UPKEEP)


def at_once(run: Run, kind: Kind, items: Sequence[Item], maker: str | None = None) -> list[Task]:
    """Simultaneous effects outside the line of an action."""
    effects = tuple(referee.Effect(str(index), item.model) for index, item in enumerate(items))
    situation = replace(_situation(run, kind), attacker=maker, effects=effects)
    return [_task(run, group, items) for group in referee.order(situation)]


def results(run: Run, fires: Sequence[Fire], *, go_ahead: bool = True) -> list[Task]:
    """The whole line of the innermost scene, with those triggers and abilities in their places."""
    steps: list[tuple[str, Task]] = []
    for effect in run.scene.steps if go_ahead else ():
        steps.append((step_name(effect), tasks.Step(effect)))
        if isinstance(effect, Damage):
            steps.append((KILL, tasks.Deaths()))
    upcoming = (task for _, task in steps)
    # Nobody knows yet who will die, so a name that is no model's finds where the removals go.
    killed = ("",) if len(run.scenes) == 1 else ()
    line: list[Task] = []
    for group in _line(run, fires, tuple(name for name, _ in steps), killed):
        if group.rule is Rule.ACTION_STEP:
            line.append(next(upcoming))
        else:
            line.append(tasks.RemoveKilled() if group.rule is Rule.REMOVAL else _task(run, group, fires))
    return [*line, tasks.CloseScene()]


def reactions(run: Run, fires: Sequence[Fire], step: str | None = None) -> list[Task]:
    """Effects that are due now, just before or after that step."""
    groups = _line(run, fires, (step,) if step else ()) if fires else ()
    return [_task(run, group, fires) for group in groups if group.rule is not Rule.ACTION_STEP]


def abilities(run: Run, timing: str, source: str | None, subject: str | None) -> Iterator[Fire]:
    """The abilities set off when `source` does something to `subject`."""
    for model, figure in run.on_table().items():
        if model == subject:
            role, other = "defender", run.scene.source
        elif model == source:
            role, other = "attacker", subject or run.scene.other or model
        else:
            role, other = "", model
        roles = {role: other}
        if subject and model != subject:
            roles["friend" if figure.seat == run.seat_of(subject) else "enemy"] = subject
        for ability in figure.profile.abilities:
            if ability.timing == timing and ability.role in roles:
                yield Fire(
                    "ability", model, ability.name, ability.effects, roles[ability.role], timing, ability.optional
                )


@handles
def react(run: Run, task: tasks.React) -> None:
    word, _, step = task.timing.partition(" ")
    if step == KILL and run.figure(task.model).wounds:
        return  # brought back by hand
    if word == "after" and task.timing not in run.scene.happened:
        run.amend(happened=(*run.scene.happened, task.timing))
    run.then(*reactions(run, list(abilities(run, task.timing, run.scene.source, task.model)), step))


@handles
def choose(run: Run, task: tasks.Choose) -> None:
    waiting = [item for item in task.items if not run.figure(item.model).removed]
    if not waiting or (task.rule is Rule.ABILITY and run.chain_stopped):
        return
    begun = [item for item in waiting if item.model == task.started and task.rule in MODEL_BY_MODEL]
    options: dict[str, Item] = {}
    for item in begun or waiting:
        label = f"{item.model}: {item.name}" if isinstance(item, Fire) else item.model
        options[f"{label} (2)" if label in options else label] = item
    label = run.ask_one(Ask.ORDER, task.seat, options, about=task.rule.value)
    if len(options) > 1:
        run.emit(events.OrderChosen(task.seat, label, task.rule))
    waiting.remove(chosen := options[label])
    run.then(chosen, replace(task, items=tuple(waiting), started=chosen.model))


def _situation(run: Run, kind: Kind) -> Situation:
    one, two = run.state.in_order
    models = {name: str(figure.seat) for name, figure in run.state.figures.items()}
    return Situation(kind, (str(one), str(two)), models, reading=run.state.reading)


def _line(
    run: Run, fires: Sequence[Fire], steps: tuple[str, ...], killed: tuple[str, ...] = ()
) -> tuple[referee.Group, ...]:
    # Effects that an action sets off keep its attacker and defender on the ladder.
    lead = next((scene for scene in reversed(run.scenes) if scene.origin in ("action", "duel")), run.scenes[0])
    effects = tuple(
        referee.Effect(str(index), fire.model, "trigger" if fire.origin == "trigger" else "ability", fire.timing)
        for index, fire in enumerate(fires)
    )
    action = _situation(run, "action")
    return referee.order(
        replace(action, attacker=lead.source, defender=lead.other, steps=steps, killed=killed, effects=effects)
    )


def _task(run: Run, group: referee.Group, items: Sequence[Item]) -> Task:
    members = [items[int(index)] for index in group.effects]
    members = [replace(item, rule=group.rule) if isinstance(item, Fire) else item for item in members]
    return members[0] if group.chooser is None else tasks.Choose(int(group.chooser), group.rule, tuple(members))
