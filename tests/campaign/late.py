"""Late results, extra games and postponements for a campaign in memory."""

from contextlib import suppress

from msgspec.structs import replace

from estandarte.campaign import engine
from estandarte.campaign.close import Close
from estandarte.campaign.extra_games import AnswerExtraGame, ReportExtraGame, RuleOnExtraGame, next_number
from estandarte.campaign.late_results.entering import LateResult, closed_rounds, late_extra_game
from estandarte.campaign.postponements import Postpone, may_postpone
from estandarte.campaign.reports import ReportResult, RuleOnBattle, possible_results
from estandarte.campaign.ruleset import Credit
from estandarte.campaign.volunteers import NameVolunteer
from estandarte.refusal import Refusal


def season_of(campaign):
    state, history = engine.begin(campaign.opening), []
    for command, events in campaign.history:
        history.append((lambda state=state: state, command, events))
        state = engine.fold(state, events)
    return closed_rounds(history)


def late_result(campaign, round_number, *rulings):
    return LateResult(campaign.state, season_of(campaign), round_number, rulings, "They told me late")


def correct(campaign, round_number, *rulings):
    """The map is left alone."""
    return campaign.submit(late_result(campaign, round_number, *rulings).command())


def any_sides(state, dice):
    generals = dice.sample(state.seats, dice.randint(2, min(4, len(state.seats))))
    doubles = len(generals) == 4 and dice.random() < 0.7
    return (tuple(generals[:2]), tuple(generals[2:])) if doubles else tuple((one,) for one in generals)


def meddle(campaign, dice, on_the_map=True):
    """An extra game, a volunteer, a late result and a late extra game, each at random and each if the rules allow."""
    state, season = campaign.state, season_of(campaign)
    with suppress(Refusal):
        sides, number = any_sides(state, dice), next_number(state)
        campaign.submit(ReportExtraGame(number, sides[0][0], sides, dice.choice([None, 0, 1])))
        for side in sides[1:]:
            campaign.submit(AnswerExtraGame(number, side[0], agrees=dice.random() < 0.9))
    for number in state.battles:
        with suppress(Refusal):
            campaign.submit(NameVolunteer(number, dice.choice(state.seats)))
    if not season:
        return
    closed = dice.choice(season)
    with suppress(Refusal):
        ruling = RuleOnExtraGame(dice.randint(1, 3), any_sides(state, dice), 0, dice.choice(list(Credit)), "Told late")
        campaign.submit(late_extra_game(season, closed.number, lambda _state: ruling))
    if closed.before.battles:
        battle = dice.choice(closed.before.battles_in_order())
        result = dice.choice(possible_results(battle))
        result = replace(result, survivors=battle.generals if result.played and dice.random() < 0.3 else ())
        try:
            late = late_result(campaign, closed.number, RuleOnBattle(battle.number, result))
        except Refusal:  # it is what the record says, or names a commander who was not there
            return
        campaign.submit(late.command([key for key in late.possible if on_the_map and dice.random() < 0.7]))


class Meddled:
    """A table at which the director and the players meddle before each close, and put off one battle in four."""

    def __init__(self, campaign, dice):
        self.campaign, self.dice = campaign, dice

    @property
    def state(self):
        return self.campaign.state

    def submit(self, command):
        if isinstance(command, Close):
            meddle(self.campaign, self.dice)
        elif isinstance(command, ReportResult) and self._puts_off(self.state.battles[command.battle]):
            command = Postpone(command.battle)
        return self.campaign.submit(command)

    def _puts_off(self, battle):
        return may_postpone(self.state, battle) and self.dice.random() < 0.25
