"""A guest's Malifaux crews and encounters and Generals seats pass to the account."""

import re

import msgspec
import pytest
from django.urls import reverse

from estandarte.narration.timing.samples import sample_crews
from estandarte.web.generals.seats import digest
from estandarte.web.models import GeneralsSeat, GeneralsTable, MalifauxCollection, User
from estandarte.web.privacy.actions import delete_account
from estandarte.web.timing import actions
from tests.conftest import PASSWORD
from tests.forms.page_form import PageForm
from tests.generals.stored import stored_game
from tests.timing.stored import stored_encounter

CREWS = "/malifaux/crews/"


@pytest.fixture
def browser(client_for):
    return lambda user=None: client_for(user, "en")


def play_everything(client, crew="mire"):
    client.post(CREWS, {"copy": crew})
    PageForm(client.get("/malifaux/table/"), "crew").send(name="Ana")
    PageForm(client.get("/generals/"), "opponent").send(opponent="friend")
    return client


def owned(client):
    """The names of its crews, and how many encounters and games of Generals it has."""
    crews = [crew.name for _number, crew in client.get(CREWS).context["crews"]]
    return crews, len(client.get("/malifaux/").context["encounters"]), len(client.get("/generals/").context["viewers"])


def sign_in(client, user):
    assert client.post(reverse("account_login"), {"login": user.name, "password": PASSWORD}).status_code == 302


def seats(client, table):
    return client.get(table.get_absolute_url()).context["viewer"].own_seats


def two_guests():
    table = stored_game(*(GeneralsSeat(name=name, key_digest=digest(name)) for name in ("ana", "beto")))
    return table, *(reverse("generals:resume", args=[table.address, key]) for key in ("ana", "beto"))


def test_signing_in_adds_them_to_the_accounts_own_and_signing_out_leaves_them_there(browser, cast):
    laptop, phone = play_everything(browser(cast.marta), "lamplighters"), play_everything(browser())
    sign_in(phone, cast.marta)
    everything = (["The Lamplighters", "The Mire Choir"], 2, 2)
    assert owned(laptop) == owned(phone) == everything
    phone.post(reverse("account_logout"))
    assert owned(phone) == owned(browser(cast.pau)) == ([], 0, 0)
    sign_in(phone, cast.marta)
    assert owned(phone) == everything


def test_signing_up_takes_them_too(browser, cast):
    phone = play_everything(browser())
    form = PageForm(phone.get(reverse("account_signup")), "username")
    form.send({name: PASSWORD for name in form.values if "password" in name}, username="Nueva")
    assert owned(browser(User.objects.get(name="Nueva"))) == (["The Mire Choir"], 1, 1)


def test_a_session_that_the_first_release_left_signed_in_gives_them_up_before_signing_out(browser, cast):
    phone, (table, *_links) = browser(cast.marta), two_guests()
    session = phone.session
    session["malifaux_crews"] = {"3": msgspec.json.encode(sample_crews()["mire"]).decode()}
    session["malifaux_tables"] = [stored_encounter(0).host_key]
    session["generals_keys"] = {table.address: "beto"}
    session.save()
    phone.post(reverse("account_logout"))
    laptop = browser(cast.marta)
    assert (owned(laptop)[1:], seats(laptop, table)) == ((1, 1), {1})
    assert "Saved." in PageForm(laptop.get(f"{CREWS}3/"), "name").send(name="Mine").text


def test_a_full_account_still_takes_the_browsers_crews(browser, cast, monkeypatch):
    monkeypatch.setattr(actions, "MAX_ACCOUNT_CREWS", 1)
    browser(cast.marta).post(CREWS)
    sign_in(phone := play_everything(browser()), cast.marta)
    assert "An account keeps up to 1 crews" in phone.post(CREWS, follow=True).text
    assert owned(phone)[0] == ["My crew", "The Mire Choir"]


def test_a_page_from_before_signing_in_does_not_reach_the_accounts_crew_of_that_number(browser, cast):
    browser(cast.marta).post(CREWS, {"copy": "mire"})
    phone = play_everything(browser())
    stale = PageForm(phone.get(f"{CREWS}1/"), "name")
    sign_in(phone, cast.marta)
    assert "Mine" in stale.send(name="Mine").text
    assert owned(phone)[0] == ["The Mire Choir"] * 2


def test_deleting_the_account_deletes_them(browser, cast):
    sign_in(play_everything(browser()), cast.marta)
    assert MalifauxCollection.objects.exists()
    delete_account(cast.marta)
    assert not MalifauxCollection.objects.exists()
    assert GeneralsTable.objects.get().seats.get().user is None


def test_a_friends_link_does_not_replace_ones_own_seat(browser, cast):
    phone, (table, anas, betos) = browser(), two_guests()
    phone.get(anas)
    for _as_guest_and_then_signed_in in range(2):
        page = phone.get(betos, follow=True)
        assert ("You keep your own" in page.text, seats(phone, table)) == (True, {0})
        assert not re.search("resume/beto|You keep your own", phone.get(anas, follow=True).text)
        sign_in(phone, cast.marta)


def test_a_friends_link_opened_while_signed_out_does_not_give_the_account_both_seats(browser, cast):
    phone, (table, _anas, betos) = browser(), two_guests()
    table.seats.filter(number=0).update(user=cast.marta)
    phone.get(betos)
    sign_in(phone, cast.marta)
    assert (seats(phone, table), table.seats.get(number=1).user) == ({0}, None)


def test_a_link_lends_a_seat_to_someone_signed_in_and_never_takes_it_from_an_account(browser, cast):
    (table, anas, _betos), onlooker, own, late = two_guests(), browser(cast.pau), browser(), browser()
    for client in (onlooker, own, late):
        client.get(anas, follow=True)
    sign_in(own, cast.marta)
    sign_in(late, cast.lucia)
    assert table.seats.get(number=0).user == cast.marta
    assert [seats(client, table) for client in (onlooker, own, late)] == [{0}] * 3
