"""What a director does in the play-off."""

from estandarte.web.league.lock import lock_league
from estandarte.web.league.permissions import Access, require_judge
from estandarte.web.league.viewer import Actor
from estandarte.web.playoff.steps import Step, StepToUndo, at_stake, bracket_version, undo_version
from estandarte.web.versions import require_version


def take_step(actor: Actor, step: Step, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        require_judge(locked, locked.seat_of.keys() & at_stake(locked.state, step))  # the engine refuses other names
        require_version(version, bracket_version(locked.state))
        locked.submit(step)


def undo_step(actor: Actor, sequence: int, reason: str, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        undo = StepToUndo(locked, sequence)
        refused = locked.supersede(sequence, undo.later, round_number=locked.state.round, reason=reason)
        require_version(version, undo_version(undo.undone(refused)))
