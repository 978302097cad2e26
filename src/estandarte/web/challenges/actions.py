"""Making, answering and striking out games, and saving a plan for the close."""

from enum import StrEnum

from estandarte.campaign.challenges import games
from estandarte.campaign.challenges.plans import Plan
from estandarte.campaign.draft import Command
from estandarte.campaign.state import GameChallenge, Result
from estandarte.web.challenges import secret_plans
from estandarte.web.challenges.secret_plans import OwnPlan
from estandarte.web.league.lock import lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access, require_judge
from estandarte.web.league.viewer import Actor


class Answer(StrEnum):
    ACCEPT = "accept"
    DISPUTE = "dispute"  # the game was played, but not with that result
    DECLINE = "decline"
    WITHDRAW = "withdraw"
    TAKE = "take"


def challenge(
    actor: Actor, round_number: int, opponent: str | None, stake: int | None = None, played: Result | None = None
) -> GameChallenge:
    """With no opponent it is an offer to anyone, and with a result it reports a game already played."""
    with lock_league(actor, Access.PLAYER, round_number=round_number) as locked:
        number, general = games.next_number(locked.state), actor.general
        if opponent is None:
            locked.submit(games.OfferGame(number, general, stake))
        elif played:
            locked.submit(games.ReportPlayedGame(number, general, opponent, played, stake))
        else:
            locked.submit(games.IssueChallenge(number, general, opponent, stake))
        return _decided_fairly(locked, number)


def answer(actor: Actor, round_number: int, number: int, given: Answer, note: str = "") -> GameChallenge:
    commands: dict[Answer, Command] = {
        Answer.ACCEPT: games.AcceptChallenge(number, actor.general),
        Answer.DISPUTE: games.AcceptChallenge(number, actor.general, dispute=note),
        Answer.DECLINE: games.DeclineChallenge(number, actor.general),
        Answer.WITHDRAW: games.WithdrawChallenge(number, actor.general),
        Answer.TAKE: games.TakeOffer(number, actor.general),
    }
    with lock_league(actor, Access.PLAYER, round_number=round_number) as locked:
        locked.submit(commands[given])
        return _decided_fairly(locked, number)


def _decided_fairly(locked: LockedLeague, number: int) -> GameChallenge:
    """A director does not speak for their own opponent, if a co-director can."""
    decided = locked.state.challenges[number]
    if not (locked.acting.is_site or locked.acting.general == locked.me):
        require_judge(locked, decided.generals)
    return decided


def arrange_game(actor: Actor, round_number: int, general: str, opponent: str, stake: int | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, round_number=round_number) as locked:
        if stake:
            require_judge(locked, (general, opponent))
        locked.submit(games.ArrangeGame(games.next_number(locked.state), general, opponent, stake))


def cancel_game(actor: Actor, round_number: int, number: int) -> None:
    with lock_league(actor, Access.DIRECTOR, round_number=round_number) as locked:
        if battle := locked.state.battles.get(number):
            require_judge(locked, battle.players)
        elif pending := locked.state.challenges.get(number):
            require_judge(locked, pending.generals)
        locked.submit(games.CancelGame(number))


def save_plan(actor: Actor, round_number: int, plan: Plan, version: str | None = None) -> OwnPlan:
    """`version` is that of the plan which it replaces, empty for none. A director acting for a player only writes."""
    with lock_league(actor, Access.PLAYER, round_number=round_number) as locked:
        if actor.is_site or actor.general == locked.me:
            return secret_plans.save(locked, actor.general, plan, version)
        return secret_plans.enter_for_player(locked, actor.general, plan)
