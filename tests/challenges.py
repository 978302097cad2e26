"""The club of `tests.league`, winning its land by challenges."""

from estandarte.campaign.challenges.plans import Plan
from estandarte.campaign.ruleset import Mode
from estandarte.campaign.state import Ending, Result
from estandarte.web.challenges import actions
from estandarte.web.league.viewer import Actor
from tests.league import Club


class ChallengeClub(Club):
    """A win is worth four claim points, and there are no early days, unless `rules` say otherwise."""

    def __init__(self, cast, clock, client_for, **rules):
        super().__init__(
            cast, clock, client_for, **{"mode": Mode.CHALLENGES, "challenge_days": 0, "claim_win": 4} | rules
        )

    def actor(self, general):
        return Actor(self.league, self.league.seats.get(general=general).user, general)

    def challenge(self, general, opponent, stake=None, played=None):
        return actions.challenge(self.actor(general), self.state.round, opponent, stake, played).number

    def answer(self, general, number, given="accept"):
        return actions.answer(self.actor(general), self.state.round, number, actions.Answer(given))

    def win(self, winner, loser, stake=None):
        self.answer(loser, number := self.challenge(winner, loser, stake, Result(Ending.WON, winner)))
        return number

    def plan(self, general, *claims, site=None):
        return actions.save_plan(self.actor(general), self.state.round, Plan(claims, site))
