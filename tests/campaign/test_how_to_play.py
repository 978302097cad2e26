import pytest

from estandarte.campaign.ruleset import Meeting, Mode, Reach, Ruleset, Stakes, TeamRenown
from estandarte.campaign.state import PlaceDetails
from estandarte.narration.campaign.how_to_play import how_to_play

CHALLENGES = {"mode": Mode.CHALLENGES}


def told(rules, **league):
    return " ".join(step.text for step in how_to_play(Ruleset(**rules), **league))


@pytest.mark.parametrize(
    ("usual", "change", "phrase"),
    [
        ({}, {"playoff_places": 8, "rounds": 9}, "best 8 in Renown after 9 rounds"),
        ({}, {"playoff_places": 0}, "Have the most Renown"),
        ({}, {"playoff_places": 0, "places_to_win": 30}, "first to hold 30 squares"),
        ({}, {"order_days": 1}, "you have 1 day to give"),
        ({}, {"easy_cost": 4}, "moves one square"),
        ({}, {"meeting": Meeting.BATTLE}, "Banners that meet fight"),
        ({"has_pairings": False}, {"has_pairings": True}, "given an opponent"),
        ({"has_resources": False}, {"has_resources": True}, "fortified passes, fortresses, cities and docks"),
        ({"has_heroes": False}, {"has_heroes": True}, "heroes"),
        ({}, {"extra_points": 100}, "extra points"),
        ({}, CHALLENGES, "Up to 2 games every 14 days"),
        (CHALLENGES, {"games_per_round": 0}, "as many as you like"),
        (CHALLENGES, {"reach": Reach.ANYWHERE}, "any square"),
        (CHALLENGES, {"stakes": Stakes.NEUTRAL_FIRST}, "neutral ones go first"),
        (CHALLENGES, {"claim_win": 5, "claim_draw": 1}, "win 5, draw 1, loss 0"),
    ],
)
def test_a_rule_is_told_only_in_a_league_that_has_it(usual, change, phrase):
    assert phrase not in told(usual)
    assert phrase in told(usual | change)


def test_teams_and_special_places_are_told_only_where_there_are_any():
    assert "team" not in told(CHALLENGES)
    assert "best average Renown" in told({"team_renown": TeamRenown.MEAN}, teams=True)
    assert "special places" not in told({}, places=[PlaceDetails("Vado Gris")])
    assert "special places" in told({}, places=[PlaceDetails("La Mina", renown=2)])
