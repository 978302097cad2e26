import re
from datetime import timedelta
from random import Random

import msgspec
import pytest

from estandarte.campaign.board import Board
from estandarte.campaign.forecast import Season, Spread, Trial, play_season, summarise
from estandarte.campaign.ruleset import Ruleset
from estandarte.web import jobs
from estandarte.web.forecast import actions as forecast_actions
from estandarte.web.forecast.forecasts import trial_of
from estandarte.web.forecast.worker import play_in_process
from estandarte.web.models import Forecast
from tests.league import words
from tests.setup.unstarted import send


def test_the_summary_is_what_the_seasons_say():
    curves = [(1, 0.05, 0), (1, 0.3, 0.04), (1, 0.4, 0.02), (1, 0.5, 0.01), (1, 0.6, 0.2)]
    seasons = [Season(curve, lead % 2 * 2, (10 + lead, 10 - lead)) for lead, curve in enumerate(curves, 1)]
    outlook = summarise([7, 9], seasons)
    assert (outlook.runs_out, outlook.never_runs_out, outlook.neutral[1]) == (
        Spread(1, 2, 2),
        1,
        Spread(0.05, 0.4, 0.6),
    )
    assert [outlook.round_when(share) for share in (0.5, 0.25, 0)] == [1, 2, None]
    assert outlook.cityless == {0: 2, 1: 0, 2: 3}
    best = outlook.edges[0]
    assert (best.home, best.mean, best.margin) == (7, 3, pytest.approx(2.776 * 0.5**0.5, abs=0.01))
    assert outlook.explained == pytest.approx(8.5 / 11)


def test_luck_is_not_put_down_to_position():
    dice = Random(3)
    seasons = [Season((1,), 0, tuple(round(dice.gauss(100, 20)) for _ in range(400))) for _ in range(10)]
    outlook = summarise(range(400), seasons)
    assert outlook.explained < 0.02
    assert 10 <= sum(edge.clear for edge in outlook.edges) <= 30


def test_a_home_on_a_rock_is_found_to_be_the_worst():
    trial = Trial(Board(("........~~~", "........~~.", "........~~~")), (22, 13, 18), Ruleset(rounds=5))
    outlook = summarise(trial.homes, [play_season(trial, seed) for seed in range(8)])
    assert (outlook.edges[-1].home, outlook.edges[-1].clear) == (22, True)


@pytest.fixture
def short(unstarted, monkeypatch):
    monkeypatch.setattr(forecast_actions, "SEASONS", 5)
    send(unstarted.get("edit_topic", "calendar"), "version", rounds=4)
    return unstarted


def test_a_forecast_shows_progress_then_charts_then_that_it_is_out_of_date(short):
    assert "Seasons played: 0 of 5" in words(short.post("forecast"))
    assert jobs.run_due("slow") == 1
    trial = trial_of(short.league)
    assert msgspec.convert(Forecast.objects.get().seasons, list[Season]) == [play_season(trial, n) for n in range(5)]
    page = short.get("forecast")
    assert page.content.count(b'class="forecast-chart"') == 6
    assert re.search(r"Builder \d+ ± \d+ % Marcher \d+ ± \d+ % Attacker \d+ ± \d+ %", words(page))
    assert re.search(r"above or below the average: \d of 4", words(page))
    assert "Land has run out when 5 per cent or less is left" in words(page)
    assert "Bots are not people." in words(page)
    assert "out of date" not in words(page)
    send(short.get("edit_topic", "income"), "version", aid_income=3)
    assert "out of date" in words(short.get("forecast"))
    send(short.get("edit_topic", "income"), "version", aid_income=2)
    send(short.get("edit_map"), "terrain", homes="1\n2", action="save")
    assert "Out of date" in words(short.get("direct"))


def test_a_forecast_cut_short_by_a_restart_goes_on_from_its_last_season(short):
    short.post("forecast")
    earlier = [msgspec.to_builtins(Season((1.0,) * 5, 0, (0,) * 4))] * 3
    Forecast.objects.update(seasons=earlier)
    short.post("forecast")  # a second tap does not begin again
    jobs.run_due("slow")
    stored = msgspec.convert(Forecast.objects.get().seasons, list[Season])
    assert [season.renown == (0,) * 4 for season in stored] == [True, True, True, False, False]


def test_a_forecast_from_before_styles_still_shows_and_can_be_played_again(short):
    trial = msgspec.structs.replace(trial_of(short.league), styled=False)
    stored = {name: value for name, value in msgspec.to_builtins(trial).items() if name != "styled"}
    seasons = [{"neutral": [1, 0.5], "cityless": 0, "renown": [5, 6, 7, seed]} for seed in range(5)]
    Forecast.objects.create(
        league=short.league, trial=msgspec.json.encode(stored).decode(), seasons=seasons, running=False
    )
    page = short.get("forecast")
    assert page.content.count(b'class="forecast-chart"') == 3
    assert "out of date" not in words(page)
    assert "Play 5 seasons" in words(page)


def test_a_forecast_stops_when_its_time_is_up(short, monkeypatch):
    monkeypatch.setattr(forecast_actions, "LONGEST", timedelta(milliseconds=1))
    short.post("forecast")
    jobs.run_due("slow")
    assert "Too few seasons were finished to say anything: 0." in words(short.get("forecast"))


def test_time_may_run_out_before_the_bots_have_read_the_map():
    trial = msgspec.json.encode(Trial(Board(("....",) * 4), (1, 16), Ruleset())).decode()
    more_than_a_pipe_holds = trial + " " * 2**21
    assert list(play_in_process(more_than_a_pipe_holds, range(5), timedelta(0))) == []
