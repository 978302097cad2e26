from random import Random

import pytest
from msgspec.structs import replace

from estandarte.campaign.bots import bot_campaign, play_round
from estandarte.campaign.places import check_places
from estandarte.campaign.ruleset import Ruleset
from estandarte.league_formats import league_formats

FORMATS = league_formats()


@pytest.mark.parametrize("generals", [2, 3, 7, 12, 40])
@pytest.mark.parametrize("format_id", FORMATS)
def test_each_format_seats_a_club_of_any_size(format_id, generals):
    setup = FORMATS[format_id].setup(generals, seed=generals)
    check_places(setup.board, setup.places)
    campaign = bot_campaign(setup.board, setup.homes, FORMATS[format_id].rules, setup.places, setup.teams)
    assert len(campaign.state.owners) == generals
    assert not any(setup.places[home].renown or setup.places[home].income for home in setup.places.keys() & setup.homes)
    names = [place.name for place in setup.places.values()]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("format_id", FORMATS)
def test_land_is_won_in_each_format(format_id):
    setup = FORMATS[format_id].setup(6, seed=1)
    campaign, dice = (
        bot_campaign(setup.board, setup.homes, FORMATS[format_id].rules, setup.places, setup.teams),
        Random(1),
    )
    for _ in range(2):
        play_round(campaign, dice)
    assert len(campaign.state.owners) > 6


def test_the_leagues_format_follows_its_text_on_flight_and_land_and_is_otherwise_the_default():
    assert FORMATS["martillo"].rules == replace(Ruleset(), flight_from_assault=True, inactive_land_immune=True)
