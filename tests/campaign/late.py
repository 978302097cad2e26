"""Late results for a campaign in memory."""

from estandarte.campaign import engine
from estandarte.campaign.late_results.entering import LateResult, closed_rounds


def season_of(campaign):
    state, history = engine.begin(campaign.opening), []
    for command, events in campaign.history:
        history.append((state, command, events))
        state = engine.fold(state, events)
    return closed_rounds(history)


def late_result(campaign, round_number, *rulings):
    return LateResult(campaign.state, season_of(campaign), round_number, rulings, "They told me late")


def correct(campaign, round_number, *rulings):
    """The map is left alone."""
    return campaign.submit(late_result(campaign, round_number, *rulings).command())
