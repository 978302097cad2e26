"""Bots with styles, and what their seasons say of a ruleset."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from estandarte.campaign.balance import Fortunes, top_places, weigh
from estandarte.campaign.bots import bot_campaign, play_round
from estandarte.campaign.challenges.spoils import Claimed
from estandarte.campaign.forecast import balance_of, play_season, summarise
from estandarte.campaign.founding import Founder
from estandarte.campaign.purchases import GiftGiven, PointsBought
from estandarte.campaign.renown import scores
from estandarte.campaign.resolution import OrderResolved
from estandarte.campaign.ruleset import ConstructionKind, Ruleset
from estandarte.campaign.styles import Style, deal_styles
from estandarte.campaign.treasury import Booked, Entry
from estandarte.formats.rulesets import amended
from estandarte.league_formats import league_formats
from estandarte.narration.campaign.forecast import findings
from tests.campaign.positions import started
from tests.command_line import estandarte

BUILDER, EXPANDER, ATTACKER = Style


def test_the_balance_is_what_the_seasons_say():
    seasons = [
        Fortunes((ATTACKER, BUILDER, EXPANDER), (4, 10, 20, 30), 5, settled=1),
        Fortunes((ATTACKER, EXPANDER, BUILDER), (4, 12, 26, 40), 6, settled=3),
        Fortunes((BUILDER, EXPANDER, ATTACKER), (4, 50), 7, settled=1),  # a race, won early
    ]
    balance = weigh(Ruleset(), seasons)
    assert (balance.places, [each.of_fair for each in balance.chances]) == (1, [1, 0, 2])
    assert balance.chances[0].margin == pytest.approx(4.303 / 3, rel=0.05)
    assert [each.middle for each in balance.treasuries] == [4, 12, 26, 40]
    assert (balance.income, balance.has_idle_treasuries, balance.is_settled_early) == (6, True, True)
    assert balance.settled_by == (0, 2 / 3, 2 / 3, 1)
    assert not any("Attacker" in finding for finding in findings(balance, Ruleset())), "three seasons prove nothing"


def test_the_top_is_the_play_off_but_at_most_a_third_of_the_field():
    assert [top_places(Ruleset(playoff_places=8), generals) for generals in (2, 12, 26)] == [1, 4, 8]
    assert top_places(Ruleset(playoff_places=0), 26) == 4


def test_styles_are_dealt_evenly_and_not_by_seat():
    deals = [deal_styles("abcdefg", Random(seed)) for seed in range(20)]
    assert all(sorted(Counter(deal.values()).values()) == [2, 2, 3] for deal in deals)
    assert {deal["a"] for deal in deals} == set(Style)


def styled_season(format_id, generals, **rules):
    trial, dice = league_formats()[format_id].trial(generals, 1), Random(1)
    campaign = bot_campaign(trial.board, trial.homes, replace(trial.rules, **rules), trial.places, trial.teams)
    styles = deal_styles(campaign.state.seats, dice)
    while not campaign.state.season_over:
        play_round(campaign, dice, styles)
    return campaign.events, styles


def test_each_marching_style_gives_its_own_order_most():
    events, styles = styled_season("martillo", 12, rounds=10)
    orders = [(styles[e.banner.split(".")[0]], e.order.kind) for e in events if isinstance(e, OrderResolved)]
    for style, kind in ((BUILDER, "build"), (EXPANDER, "move"), (ATTACKER, "charge")):
        assert Counter(who for who, given in orders if given == kind).most_common(1)[0][0] is style


def test_with_challenges_builders_spend_on_sites_and_attackers_on_points():
    events, styles = styled_season("faction-war", 18)

    def most(wanted):
        return Counter(styles[event.general] for event in events if wanted(event)).most_common(1)[0][0]

    assert most(lambda event: isinstance(event, Booked) and event.cause is Entry.SITE) is BUILDER
    assert most(lambda event: isinstance(event, PointsBought)) is ATTACKER
    assert {Claimed, GiftGiven} <= {type(event) for event in events}


def forecast(format_id, seasons=10, **changes):
    trial = league_formats()[format_id].trial(9, 1)
    trial = replace(trial, rules=amended(trial.rules, changes))
    return findings(balance_of(trial, [play_season(trial, seed) for seed in range(seasons)]), trial.rules)


def test_a_forecast_finds_overpaid_constructions_and_idle_treasuries():
    overpaid = {"city": {"renown": 30}}
    found = forecast(
        "border-marches", extra_points=0, playing_income=30, captures_give_renown=False, constructions=overpaid
    )
    assert found[0].startswith("Builder: it reaches the top too often")
    assert any(finding.endswith("putting extra points on sale.") for finding in found)


def test_races_of_different_lengths_are_summarised_together():
    trial = league_formats()["hex-empires"].trial(6, 1)
    seasons = [play_season(trial, seed) for seed in range(6)]
    lengths = {len(season.neutral) for season in seasons}
    assert len(lengths) > 1
    assert len(summarise(trial.homes, seasons).neutral) == max(lengths)


@pytest.mark.parametrize(("captures_give_renown", "points"), [(True, 8), (False, 4)])
def test_a_captured_city_scores_unless_the_rules_say_otherwise(captures_give_renown, points):
    founder = Founder("ana", 1, constructions={2: ConstructionKind.CITY}, captured=(2,))
    lines = scores(started(founder, captures_give_renown=captures_give_renown).state)["ana"].lines
    assert [line.points for line in lines if line.source == "city"] == [points]


def test_the_command_charts_a_format_or_a_clubs_own_rules(tmp_path):
    command, file = ("campaign", "forecast", "turf-war", "--generals", 3, "--seasons", 5), tmp_path / "rules.yaml"
    charts = estandarte(*command).out
    assert all(text in charts for text in ("Claimer ", "Treasuries", "Round 8 ", "leader settled"))
    file.write_text("{format: estandarte-ruleset, version: 1, rules: {rounds: 3, has_resources: false}}")
    answer = estandarte(*command, "--rules", file, "--json").json
    assert (answer["length"]["middle"], answer["income"], len(answer["chances"])) == (3, 0, 3)
    file.write_text("{format: estandarte-ruleset, version: 1, rules: {places_to_win: 50, playoff_places: 0}}")
    refused = estandarte(*command, "--rules", file)
    assert (refused.status, "rules.places_to_win: Nobody could hold 50" in refused.err) == (2, True)
