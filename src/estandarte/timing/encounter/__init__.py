"""A whole encounter: `begin`, then `decide` and `fold` for each command, and `view` for each pair of eyes."""

from estandarte.refusal import Refusal
from estandarte.timing.encounter import commands, effects, events, manual, turn, wounds  # noqa: F401 - they register handlers
from estandarte.timing.encounter.commands import Command
from estandarte.timing.encounter.events import Event
from estandarte.timing.encounter.folding import fold
from estandarte.timing.encounter.run import Run
from estandarte.timing.encounter.state import SEATS, Entrant, Opening, State, begin
from estandarte.timing.encounter.view import View, view

__all__ = ["Command", "Entrant", "Event", "Opening", "State", "View", "begin", "decide", "fold", "view"]


def decide(state: State, command: Command) -> tuple[Event, ...]:
    """Everything that follows from a command, up to the next decision."""
    if state.phase == "over":
        raise Refusal("encounter_over")
    if isinstance(command, commands.Start):
        if state.question:
            raise Refusal("already_started")
        return Run(state, command.seed, skip_forced=command.skip_forced).finish()
    if state.question is None:
        raise Refusal("not_started")
    if command.seat not in SEATS:
        raise Refusal("not_your_decision", player=state.players[state.question.seat].name)
    if isinstance(command, commands.Decide):
        if command.seat != state.question.seat:
            raise Refusal("not_your_decision", player=state.players[state.question.seat].name)
        return Run(state, command.seed, command.choice, command.skip_forced).finish()
    run = Run(state, command.seed, skip_forced=command.skip_forced)
    if isinstance(command, commands.Concede):
        run.emit(events.Ended(1 - command.seat, conceded=True))
    else:
        manual.change(run, command)
    return run.finish()
