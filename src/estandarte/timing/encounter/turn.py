"""The four phases of a turn, and the activations inside the third."""

from collections.abc import Iterator

from msgspec.structs import replace

from estandarte.timing.cards import VALUE
from estandarte.timing.crews import ACTIVATION_END, ACTIVATION_START, UPKEEP, Action
from estandarte.timing.encounter import events, tasks
from estandarte.timing.encounter.decks import clear_table
from estandarte.timing.encounter.duels import open_action
from estandarte.timing.encounter.run import Run, handles
from estandarte.timing.encounter.sequence import at_once
from estandarte.timing.encounter.state import SEATS, Activation, Phase
from estandarte.timing.encounter.tasks import Ask, Fire, Seat

ACTION_POINTS = 2
MASTER_ACTION_POINTS = 3
FIRST_TURN_CHECKED = 5
LEAD_TO_GO_ON = 4
MAX_POINTS_A_TURN = 10


def goes_on(turn: int, card_value: int) -> bool:
    return card_value - turn > LEAD_TO_GO_ON


@handles
def begin_turn(run: Run, task: tasks.BeginTurn) -> None:
    run.emit(events.PhaseBegan(run.state.turn + 1, "draw"))
    seats = run.state.in_order
    for seat in seats:
        run.emit(events.Shuffled(seat))
    stages = (tasks.DiscardAtWill, tasks.Refill, tasks.OfferDraw)
    run.then(*(stage(seat) for stage in stages for seat in seats), tasks.Initiative())


@handles
def initiative(run: Run, task: tasks.Initiative) -> None:
    _enter(run, "initiative")
    for seat in SEATS:
        if task.cards[seat] is None:
            run.then(tasks.Flip(seat, 1, "initiative", task))
            return
    values = [VALUE[card] for card in task.cards if card]
    lower, higher = sorted(SEATS, key=values.__getitem__)
    for seat in (lower, higher):
        if seat not in task.offered and run.state.players[seat].stones:
            _offer_reflip(run, seat, replace(task, offered=(*task.offered, seat)))
            return
    if values[lower] == values[higher]:
        run.emit(events.InitiativeTied())
        clear_table(run)
        run.then(tasks.Initiative())
        return
    names = [player.name for player in run.state.players]
    first = names.index(run.ask_one(Ask.FIRST_PLAYER, higher, names))
    run.emit(events.FirstPlayerChosen(higher, first))
    clear_table(run)
    _enter(run, "activation")
    run.then(tasks.NextActivation(first))


@handles
def next_activation(run: Run, task: tasks.NextActivation) -> None:
    for seat in (task.seat, 1 - task.seat):
        if ready := [name for name, figure in run.on_table().items() if figure.seat == seat and not figure.activated]:
            run.emit(events.ActivationBegan(run.ask(Ask.ACTIVATE, seat, ready, least=1)[0]))
            start, end = tasks.Moment(ACTIVATION_START), tasks.Moment(ACTIVATION_END)
            run.then(start, tasks.GainPoints(), tasks.Act(), end, tasks.EndActivation(), tasks.NextActivation(1 - seat))
            return
    _enter(run, "end")
    run.then(tasks.Moment(UPKEEP), *(tasks.Score(seat) for seat in run.state.in_order), tasks.EndTurn())


@handles
def moment(run: Run, task: tasks.Moment) -> None:
    if task.timing == UPKEEP:
        run.then(*at_once(run, "upkeep", [fire for model in run.on_table() for fire in _due(run, model, UPKEEP)]))
    elif (model := _active(run).model) in run.on_table():
        run.then(*at_once(run, "activation", list(_due(run, model, task.timing))))


@handles
def gain_points(run: Run, task: tasks.GainPoints) -> None:
    model = _active(run).model
    if (figure := run.figure(model)).removed:
        return
    conditions = [run.state.condition(name) for name in figure.conditions]
    points = MASTER_ACTION_POINTS if figure.profile.master else ACTION_POINTS
    run.emit(events.PointsSet(model, max(points + sum(condition.points for condition in conditions), 0)))
    run.lapsing = tuple(condition.name for condition in conditions if condition.lasts == "activation")


@handles
def act(run: Run, task: tasks.Act) -> None:
    now = _active(run)
    actions = _affordable(run)
    if name := run.offer(Ask.ACT, run.seat_of(now.model), actions, model=now.model, amount=now.points):
        if actions[name].resist or actions[name].aimed:
            run.then(tasks.Aim(name), task)
        else:
            run.then(task)
            open_action(run, now.model, actions[name], None)


@handles
def aim(run: Run, task: tasks.Aim) -> None:
    model = _active(run).model
    if (action := _affordable(run).get(task.action)) is None:
        return
    seat = run.seat_of(model)
    reachable = [name for name in run.on_table() if name != model or not action.resist]
    reachable.sort(key=lambda name: (run.seat_of(name) == seat) == bool(action.resist))
    ask = Ask.TARGET_IN_SIGHT if action.sight else Ask.TARGET
    if target := run.offer(ask, seat, reachable, model=model, about=action.name):
        open_action(run, model, action, target)


@handles
def end_activation(run: Run, task: tasks.EndActivation) -> None:
    run.lapsing = ()
    run.emit(events.ActivationEnded(_active(run).model))


@handles
def score(run: Run, task: tasks.Score) -> None:
    points = run.ask_one(Ask.SCORE, task.seat, map(str, range(MAX_POINTS_A_TURN + 1)))
    run.emit(events.Scored(task.seat, int(points)))


@handles
def end_turn(run: Run, task: tasks.EndTurn) -> None:
    turn = run.state.turn
    if turn >= FIRST_TURN_CHECKED:
        if not task.cards:
            run.then(tasks.Flip(run.state.first, 1, "last_turn", task))
            return
        another = goes_on(turn, VALUE[task.cards[0]])
        run.emit(events.LastTurnChecked(turn, task.cards[0], another))
        clear_table(run)
        if not another:
            one, other = (player.points for player in run.state.players)
            run.emit(events.Ended(None if one == other else int(other > one)))
            return
    run.then(tasks.BeginTurn())


def _enter(run: Run, phase: Phase) -> None:
    if run.state.phase != phase:
        run.emit(events.PhaseBegan(run.state.turn, phase))


def _offer_reflip(run: Run, seat: Seat, after: tasks.Initiative) -> None:
    if run.offer(Ask.REFLIP, seat):
        run.emit(events.StoneSpent(seat, "reflip"))
        run.then(tasks.Flip(seat, 1, "initiative", after))
    else:
        run.then(after)


def _active(run: Run) -> Activation:
    assert run.state.activation
    return run.state.activation


def _affordable(run: Run) -> dict[str, Action]:
    """An action that costs nothing can be taken once an activation."""
    now = _active(run)
    figure = run.figure(now.model)
    return {
        name: action
        for name, action in figure.actions.items()
        if not figure.removed and action.cost <= now.points and (action.cost or name not in now.taken)
    }


def _due(run: Run, model: str, timing: str) -> Iterator[Fire]:
    figure = run.figure(model)
    for ability in figure.profile.abilities:
        if ability.timing == timing:
            yield Fire("ability", model, ability.name, ability.effects, timing=timing, optional=ability.optional)
    for name in figure.conditions:
        condition = run.state.condition(name)
        at_upkeep = timing == UPKEEP and (condition.lasts == "turn" or condition.upkeep)
        if at_upkeep or (timing == ACTIVATION_END and name in run.lapsing):
            yield Fire("condition", model, name, timing=timing)
