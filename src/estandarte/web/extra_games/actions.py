"""Reporting, answering and ruling on extra games, and naming a battle's volunteer."""

from django.utils.translation import gettext as _

from estandarte.campaign import extra_games
from estandarte.campaign.challenges import games as challenges
from estandarte.campaign.state import Ending, ExtraGame, GameChallenge, Result, Sides
from estandarte.campaign.volunteers import NameVolunteer
from estandarte.refusal import Refusal
from estandarte.web.corrections.actions import note_those_affected
from estandarte.web.corrections.comparison import Comparison
from estandarte.web.extra_games.rulings import (
    GameRuling,
    late_command,
    require_may_rule,
    version_of_game,
    version_of_recording,
)
from estandarte.web.league.lock import lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access, require_judge
from estandarte.web.league.viewer import Actor
from estandarte.web.versions import require_version, version_of


def report_game(
    actor: Actor, round_number: int, sides: Sides, winner: int | None, friendly: bool = False
) -> ExtraGame | GameChallenge:
    """One that a challenge league would take among the round's own games is reported as one of those."""
    with lock_league(actor, Access.PLAYER, round_number=round_number) as locked:
        general, number = actor.general, extra_games.next_number(locked.state)
        extra = extra_games.ReportExtraGame(number, general, sides, winner, friendly)
        if (
            not friendly
            and winner in (None, 0, 1)
            and (opponent := extra_games.fits_a_challenge(locked.state, general, sides))
        ):
            result = Result(Ending.DRAWN) if winner is None else Result(Ending.WON, sides[winner][0])
            number = challenges.next_number(locked.state)
            locked.submit(challenges.ReportPlayedGame(number, general, opponent, result))
            return _spoken_for_fairly(locked, locked.state.challenges[number])
        locked.submit(extra)
        return _spoken_for_fairly(locked, locked.state.extra_games[number])


def answer_game(actor: Actor, round_number: int, number: int, agrees: bool) -> ExtraGame:
    with lock_league(actor, Access.PLAYER, round_number=round_number) as locked:
        locked.submit(extra_games.AnswerExtraGame(number, actor.general, agrees))
        _spoken_for_fairly(locked, game := locked.state.extra_games[number])
        return game


def _spoken_for_fairly(locked: LockedLeague, game: ExtraGame | GameChallenge) -> ExtraGame | GameChallenge:
    """A director does not speak for their own opponent, if a co-director can."""
    if not (locked.acting.is_site or locked.acting.general == locked.me):
        require_judge(locked, game.generals)
    return game


def rule_on_game(actor: Actor, ruling: GameRuling, version: str | None = None) -> ExtraGame:
    """In the round in progress. `version` is that of the game, or `version_of_recording` for a new one."""
    with lock_league(actor, Access.DIRECTOR, round_number=ruling.round) as locked:
        earlier = require_may_rule(locked, ruling)
        if earlier:
            require_version(version, version_of_game(earlier))
        else:
            reason = _("A game has been recorded since this page was opened. If yours is another, send it again.")
            require_version(version, version_of_recording(locked.state), reason)
        command = ruling.command(locked.state)
        locked.submit(command)
        return locked.state.extra_games[command.number]


def rule_on_past_game(actor: Actor, ruling: GameRuling, version: str | None = None) -> ExtraGame:
    """In a closed round. `version` is that of the preview."""
    with lock_league(actor, Access.DIRECTOR) as locked:
        before, command = locked.state, late_command(locked, ruling)
        events = locked.submit(command)
        comparison = Comparison(locked, before, locked.state, events)
        comparison.require_as_previewed(version)
        note_those_affected(locked, comparison, locked.sequence, command.game.generals)
        return command.game


def name_volunteer(
    actor: Actor, round_number: int, number: int, volunteer: str | None, version: str | None = None
) -> None:
    """By one of the battle's generals, or by a director."""
    with lock_league(actor, Access.PLAYER if actor.general else Access.DIRECTOR, round_number=round_number) as locked:
        battle = locked.battle(number)
        if actor.general and actor.general not in battle.generals:
            raise Refusal("not_in_battle")
        require_version(version, version_of(battle.volunteer))
        locked.submit(NameVolunteer(number, volunteer))
        locked.battle(number)  # a director who named themself would now be judging their own game
