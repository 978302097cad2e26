"""Changes made by hand, for whatever the data cannot express. Either player may make them at any decision."""

from estandarte.refusal import Refusal
from estandarte.timing.cards import HAND_SIZE
from estandarte.timing.crews import MAX_NAME
from estandarte.timing.encounter import commands, events, tasks
from estandarte.timing.encounter.decks import draw, playable
from estandarte.timing.encounter.effects import MAX_CONDITION, condition_name, give_condition
from estandarte.timing.encounter.run import Run
from estandarte.timing.encounter.state import Figure

MAX_COUNTER = 99
MAX_ACTION_POINTS = 9
MAX_CONDITIONS_CARRIED = 20
MAX_HELD = 2 * HAND_SIZE
MAX_OPEN_SCENES = 150


def change(run: Run, command: commands.Manual) -> None:
    run.emit(events.ChangedByHand(command.seat))
    match command:
        case commands.SetWounds():
            _set_wounds(run, command)
        case commands.SetCondition():
            _set_condition(run, command)
        case commands.SetCounters():
            _set_counters(run, command)
        case commands.DrawCard(seat):
            if run.state.players[seat].held >= MAX_HELD:
                raise Refusal("hand_too_big", limit=HAND_SIZE)
            draw(run, seat, 1)
            if run.agenda[-1] != tasks.DiscardDown(seat):
                run.then(tasks.DiscardDown(seat))
        case commands.DiscardCard(seat, card):
            if card not in playable(run, seat):
                raise Refusal("card_elsewhere", card=card)
            run.emit(events.Discarded(seat, (card,)))


def _set_wounds(run: Run, command: commands.SetWounds) -> None:
    """This may kill a model, or bring one back."""
    model, figure = command.model, _figure(run, command.model)
    run.emit(events.WoundsSet(model, _within(command.wounds, figure.profile.wounds)))
    if figure.wounds and not command.wounds:
        if len(run.scenes) >= MAX_OPEN_SCENES:
            raise Refusal("too_many", limit=MAX_OPEN_SCENES)
        run.emit(events.Killed(model))
        run.scenes.append(tasks.Scene("manual", "", model, slain=(model,)))
        run.then(tasks.Deaths(), tasks.CloseScene())


def _set_condition(run: Run, command: commands.SetCondition) -> None:
    figure = _figure(run, command.model)
    if figure.removed:
        raise Refusal("off_the_table", model=command.model)
    if not 0 < len(given := " ".join(command.condition.split())) <= MAX_NAME:
        raise Refusal("condition_name", limit=MAX_NAME)
    name = condition_name(run, command.model, given)
    if name not in figure.conditions and len(figure.conditions) >= MAX_CONDITIONS_CARRIED:
        raise Refusal("too_many", limit=MAX_CONDITIONS_CARRIED)
    give_condition(run, command.model, name, _within(command.value, MAX_CONDITION))


def _set_counters(run: Run, command: commands.SetCounters) -> None:
    player = run.state.players[command.seat]
    stones = player.stones if command.stones is None else _within(command.stones, MAX_COUNTER)
    points = player.points if command.points is None else _within(command.points, MAX_COUNTER)
    if command.action_points is None or (stones, points) != (player.stones, player.points):
        run.emit(events.CountersSet(command.seat, stones, points))
    if command.action_points is not None:
        now = run.state.activation
        if now is None or run.seat_of(now.model) != command.seat:
            raise Refusal("nobody_active")
        if command.action_points != now.points:
            run.emit(events.PointsSet(now.model, _within(command.action_points, MAX_ACTION_POINTS)))


def _figure(run: Run, model: str) -> Figure:
    if model not in run.state.figures:
        raise Refusal("unknown_model", given=model, known=", ".join(run.state.figures))
    return run.figure(model)


def _within(value: int, most: int) -> int:
    if not 0 <= value <= most:
        raise Refusal("out_of_range", given=value, most=most)
    return value
