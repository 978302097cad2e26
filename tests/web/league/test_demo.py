import pytest
from django.urls import reverse

from estandarte.league_formats import league_formats
from estandarte.web import jobs
from estandarte.web.demo import league as demo_league
from estandarte.web.league.calendar_versions import advance_version
from estandarte.web.league.store import journal
from estandarte.web.orders.secret_orders import who_has_ordered
from tests.league import words


@pytest.fixture
def send(client_for):
    return lambda user, address, **form: client_for(user, "en").post(address, form, follow=True)


def test_the_demo_seats_a_visitor_and_its_bots_play_on(db, settings, client_for, send):
    settings.DEMO, settings.LEAGUE_CREATORS = True, "administrators"
    league = demo_league.populate(rounds_played=2)
    assert "Round 3 of 20" in words(send(None, reverse("league:demo"), name="Marta"))
    assert len(journal.state(league.game).owners) > 100
    director = league.directors.get()
    send(director, league.url("advance"), version=advance_version(journal.state(league.game)))
    jobs.run_due()
    waiting = [battle for battle in journal.state(league.game).battles.values() if not battle.report]
    assert waiting
    assert all("g1" in battle.generals for battle in waiting)
    send(director, league.url("advance"), version=advance_version(journal.state(league.game)))
    jobs.run_due()
    ordered = who_has_ordered(league, journal.state(league.game))
    assert "g1" not in ordered
    assert len(ordered) > 20


def test_the_demo_has_a_league_of_each_format_in_mid_season(db, settings, send, monkeypatch):
    settings.DEMO = True
    large = demo_league.LEAGUES[demo_league.LARGE]
    monkeypatch.setitem(demo_league.LEAGUES, demo_league.LARGE, large._replace(rounds_played=1))
    leagues = demo_league.populate_all()
    assert [league.format for league in leagues] == [
        key for key, each in league_formats().items() if not each.variant_of
    ]
    for league in leagues:
        state = journal.state(league.game)
        assert 1 < state.round < state.rules.rounds
        assert not state.season_over
        assert len(state.owners) > len(state.seats)
    assert all(general.team for general in state.generals.values())
    seated = send(None, reverse("league:demo") + "?format=faction-war", name="Marta")
    assert seated.request["PATH_INFO"] == league.url()


def test_a_real_server_has_no_demo_seats(club, send):
    assert send(None, reverse("league:demo"), name="Marta").status_code == 404


@pytest.mark.parametrize("demo", [True, False])
def test_every_page_of_the_demo_leads_to_its_seats(db, settings, client, demo):
    settings.DEMO = demo
    assert (reverse("league:demo") in client.get("/malifaux/").text) == demo
