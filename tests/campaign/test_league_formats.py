from random import Random

import pytest
from msgspec.structs import replace

from estandarte.campaign.amendments import changes
from estandarte.campaign.bots import bot_campaign, play_round
from estandarte.campaign.places import check_places
from estandarte.campaign.ruleset import Ruleset
from estandarte.formats.rulesets import read_ruleset
from estandarte.league_formats import league_formats
from tests.command_line import estandarte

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


def test_the_house_variant_changes_none_of_the_leagues_own_numbers():
    ours = {"home_truce", "victory_renown", "captures_give_renown", "extra_points", "lots_per_battle", "gift_limit"}
    differing = changes(FORMATS["martillo"].rules, FORMATS["martillo-house"].rules)
    assert {setting[-1] for setting in differing} == ours | {"renown"}


def test_the_command_lists_the_formats_and_prints_rules_that_can_be_read_back():
    assert [each["id"] for each in estandarte("campaign", "formats", "--json").json["formats"]] == list(FORMATS)
    for flags in ((), ("--json",)):
        printed = estandarte("campaign", "formats", "turf-war", *flags).out
        assert read_ruleset(printed.encode()) == FORMATS["turf-war"].rules
    unknown = estandarte("campaign", "formats", "chess")
    assert (unknown.status, "the formats are martillo, " in unknown.err) == (2, True)


def test_the_command_prints_a_formats_board():
    board = estandarte("campaign", "formats", "faction-war", "--generals", 9, "--json").json
    assert (len(board["homes"]), len(board["places"]), board["teams"]) == (9, 3, 3)
    assert "Mercado de " in estandarte("campaign", "formats", "turf-war", "--generals", 3).out
