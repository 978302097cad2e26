"""What a director does in the play-off, and what its generals tell of it."""

from collections.abc import Sequence

from estandarte.campaign.playoff import RecordMatch, ReportMatch
from estandarte.formats.photos import Photo
from estandarte.refusal import Refusal
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.permissions import Access, require_judge
from estandarte.web.league.viewer import Actor
from estandarte.web.playoff.games import PlayoffGame
from estandarte.web.playoff.steps import Step, StepToUndo, at_stake, bracket_version, undo_version
from estandarte.web.versions import require_version


def take_step(actor: Actor, step: Step, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        require_judge(locked, locked.seat_of.keys() & at_stake(locked.state, step))  # the engine refuses other names
        require_version(version, bracket_version(locked.state))
        locked.submit(step)


def report_game(actor: Actor, winner: str, loser: str) -> bool:
    """True if that settles it, since the opponent had said the same."""
    with lock_league(actor, Access.PLAYER) as locked:
        if actor.general != locked.me:
            require_judge(locked, locked.seat_of.keys() & {winner, loser})
        locked.submit(step := ReportMatch(actor.general, winner, loser).or_result(locked.state))
    return isinstance(step, RecordMatch)


def undo_step(actor: Actor, sequence: int, reason: str, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        undo = StepToUndo(locked, sequence)
        refused = locked.supersede(sequence, undo.later, round_number=locked.state.round, reason=reason)
        require_version(version, undo_version(undo.undone(refused)))


def tell_game(
    actor: Actor, number: int, story: str | None, photos: Sequence[Photo] = (), version: str | None = None
) -> None:
    """Also once the league is finished, since the final is told after it is won."""
    with lock_league(actor, Access.PLAYER, When.ANY_TIME) as locked:
        game = PlayoffGame(locked, number)
        if actor.general not in game.match.generals:
            raise Refusal("not_in_battle")
        require_version(version, game.story_version(actor.general))
        side = game.story_of(actor.general)
        side.write(story, actor.user)
        side.add_photos(photos, actor.user)
