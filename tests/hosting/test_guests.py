"""What visitors with no account can make the site keep, and for how long."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from estandarte.generals.commands import Resign
from estandarte.generals.game import legal_actions
from estandarte.timing.encounter.commands import Concede
from estandarte.web import jobs
from estandarte.web.generals.games import journal
from estandarte.web.generals.seats import digest
from estandarte.web.hosting import housekeeping
from estandarte.web.models import Encounter, Game, GeneralsSeat, GeneralsTable
from estandarte.web.site import guest_sessions
from estandarte.web.timing.actions import remember_key
from estandarte.web.timing.visitor import MalifauxVisitor
from tests.conftest import PASSWORD
from tests.forms.cases_games import play_command, stored_encounter
from tests.generals.stored import play_action, stored_game
from tests.league import words


def guests_game():
    return stored_game(GeneralsSeat(name="Ana", key_digest=digest("ana")), GeneralsSeat(bot="random"))


def days_left():
    return round((Session.objects.get().expire_date - timezone.now()) / timedelta(days=1))


def test_a_form_for_no_game_stores_no_session(client_for):
    assert (client_for().post("/generals/nothing/tips/").status_code, Session.objects.count()) == (404, 0)


def test_a_guests_session_lasts_a_day_until_the_browser_comes_back_with_it(client_for):
    guest, here = client_for(), guests_game().get_absolute_url()
    guest.post(f"{here}tips/", {"tips": "on"})
    assert days_left() == 1
    assert (guest.get(here).cookies["sessionid"]["max-age"], days_left()) == (365 * 24 * 3600, 365)


def test_an_address_begins_only_so_many_sessions_by_form_or_by_link(client_for, cast, clock, monkeypatch):
    monkeypatch.setattr(guest_sessions, "MOST_BEGUN", 2)
    first, here, challenge = client_for(), guests_game().get_absolute_url(), stored_game(GeneralsSeat(name="Blas"))
    assert [each.post(f"{here}tips/").status_code for each in (first, client_for(), client_for())] == [302, 302, 429]
    assert client_for().get(f"{here}resume/ana/").status_code == 429
    assert client_for().post(f"{challenge.get_absolute_url()}sit/", {"name": "Eva"}).status_code == 429
    assert (Session.objects.count(), challenge.seats.count()) == (2, 1)

    assert (first.post(f"{here}tips/").status_code, client_for().get(here).status_code) == (302, 200)
    assert client_for().post(f"{here}tips/", REMOTE_ADDR="192.0.2.9").status_code == 302
    assert client_for().post("/accounts/sign-in/", {"login": "Marta", "password": PASSWORD}).status_code == 302
    clock.advance(days=1)
    assert client_for().post(f"{here}tips/").status_code == 302


@pytest.fixture
def pass_days(clock, settings, db):
    def advance(days):
        clock.advance(days=days)
        housekeeping.begin()
        jobs.run_due()

    return advance


def test_a_guests_game_goes_90_days_after_its_last_move_as_its_page_says(pass_days, client_for):
    table = guests_game()
    assert "se borra el 2 de junio de 2030" in words(client_for().get(table.get_absolute_url()))
    pass_days(30)
    play_action(table, legal_actions(journal.state(table.game))[0])
    assert "se borra el 2 de julio de 2030" in words(client_for().get(table.get_absolute_url()))
    pass_days(89)
    assert GeneralsTable.objects.exists()
    pass_days(1)
    assert (client_for().get(table.get_absolute_url()).status_code, Game.objects.count()) == (404, 0)


def test_a_game_that_is_finished_or_an_accounts_stays_and_an_unanswered_challenge_goes(pass_days, cast, client_for):
    play_action(finished := guests_game(), Resign(0))
    kept = [finished, stored_game(GeneralsSeat(name="Ana"), GeneralsSeat(user=cast.marta))]
    stored_game(GeneralsSeat(name="Blas"))
    pass_days(400)
    assert list(GeneralsTable.objects.order_by("pk")) == kept
    assert not any("partida se borra" in client_for().get(table.get_absolute_url()).text for table in kept)


def test_an_old_game_that_has_just_arrived_has_all_its_days(pass_days, clock):
    guests_game().game.entries.update(at=clock.now - timedelta(days=1000))
    pass_days(89)
    assert GeneralsTable.objects.exists()


def test_a_malifaux_encounter_goes_in_the_same_way(pass_days, cast, client_for):
    abandoned, finished, listed = (stored_encounter(0) for _ in range(3))
    play_command(finished.game, Concede(0))
    remember_key(MalifauxVisitor(cast.marta, {}), listed.guest_key)
    assert "se borra el 2 de junio de 2030" in words(client_for().get(f"/malifaux/table/{abandoned.host_key}/"))
    pass_days(90)
    assert list(Encounter.objects.order_by("pk")) == [finished, listed]
