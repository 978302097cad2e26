"""Signing in with Discord, through the whole OAuth exchange with the stand-in."""

from urllib.parse import parse_qs, urlsplit

import pytest
import requests
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth import get_user

from estandarte.formats.errors import BadInput
from estandarte.web.accounts import actions as accounts
from estandarte.web.hosting import outside_services
from estandarte.web.models import ReminderChoice, User
from tests.forms.page_form import PageForm, tap_twice
from tests.league import words
from tests.notices.stand_in import offer_sign_in

NEW_PASSWORD = "otra-clave-larga"


@pytest.fixture
def through_discord(discord, settings, monkeypatch):
    offer_sign_in(discord, settings, monkeypatch)

    def go(client, **form):
        address = client.post("/accounts/discord/", form).context["address"]
        assert address.startswith(discord.origin)
        assert parse_qs(urlsplit(address).query)["scope"] == ["identify"]
        back = requests.get(address, allow_redirects=False, timeout=20).headers["Location"]
        return client.get(back, follow=True)

    return go


def test_it_is_not_there_until_the_operator_sets_it_up(cast, client_for):
    visitor = client_for()
    assert "Continuar con Discord" not in words(visitor.get("/accounts/sign-in/"))
    assert "Entrar con Discord" not in words(client_for(cast.marta).get("/accounts/"))
    assert visitor.post("/accounts/discord/").status_code == 404
    assert visitor.get("/accounts/discord/callback/").status_code == 404
    with pytest.raises(BadInput, match="or neither"):
        outside_services.discord_provider({"ESTANDARTE_DISCORD_CLIENT_ID": "club"})


def test_a_newcomer_chooses_a_free_name_and_goes_on_to_where_they_were_going(cast, client_for, through_discord):
    client = client_for(language="en")
    assert 'value="marta_wh"' in through_discord(client, next="/leagues/").content.decode()
    assert "already has that name" in words(client.post("/accounts/discord/sign-up/", {"username": "MARTA"}))
    assert client.post("/accounts/discord/sign-up/", {"username": "Marta Núñez"}).url == "/leagues/"
    user = get_user(client)
    assert (user.name, user.language, user.email, user.has_usable_password()) == ("Marta Núñez", "en", "", False)
    assert (user.reminder_choice.discord_id, user.reminder_choice.by_discord) == ("400000000000000001", False)
    through_discord(again := client_for())
    assert get_user(again) == user
    assert SocialAccount.objects.get().extra_data == {"username": "marta_wh"}


def test_a_double_tap_on_either_form_makes_one_account(db, client_for, through_discord):
    client = client_for(language="en")
    address = tap_twice(PageForm(client.get("/accounts/sign-in/"), route="discord_login")).context["address"]
    back = requests.get(address, allow_redirects=False, timeout=20).headers["Location"]
    page = tap_twice(PageForm(client.get(back, follow=True), "username"), username="Nerea")
    assert "Welcome, Nerea" in words(page)
    assert SocialAccount.objects.get().user == User.objects.get()


def test_linking_lets_an_existing_account_sign_in_and_fills_its_id(cast, client_for, through_discord):
    page = through_discord(client_for(cast.marta, "en"), process="connect")
    assert "The Discord account “marta_wh” can sign in as you" in words(page)
    assert cast.marta.reminder_choice.discord_id == "400000000000000001"
    through_discord(phone := client_for())
    assert get_user(phone) == cast.marta
    phone.post("/accounts/discord/unlink/")
    through_discord(later := client_for())
    assert get_user(later).is_anonymous


def test_a_discord_account_opens_one_account_and_an_account_has_one(cast, client_for, through_discord, discord):
    through_discord(client_for(cast.marta), process="connect")
    assert "already linked to another" in words(through_discord(client_for(cast.pau, "en"), process="connect"))
    discord.person = {"id": "400000000000000002", "username": "second"}
    through_discord(client_for(cast.marta), process="connect")
    assert list(SocialAccount.objects.values_list("user__name", "uid")) == [("Marta", "400000000000000002")]


def test_an_account_with_no_password_keeps_its_only_way_in(db, client_for, through_discord):
    through_discord(client := client_for(language="en"))
    client.post("/accounts/discord/sign-up/", {"username": "Nerea"})
    assert "Choose a password first" in words(client.post("/accounts/discord/unlink/", follow=True))
    client.post("/accounts/password/new/", {"password1": NEW_PASSWORD})
    assert SocialAccount.objects.exists()
    client.post("/accounts/discord/unlink/")
    assert not SocialAccount.objects.exists()


@pytest.mark.parametrize("person", [None, {"message": "401: Unauthorized"}])
def test_a_refusal_or_an_error_at_discord_signs_nobody_in(db, client_for, through_discord, discord, person):
    discord.person = person
    assert "Discord did not confirm who you are" in words(through_discord(client := client_for(language="en")))
    assert get_user(client).is_anonymous


def test_an_answer_that_this_browser_did_not_ask_for_signs_nobody_in(cast, client_for, through_discord):
    through_discord(client_for(cast.marta), process="connect")
    (client := client_for()).get("/accounts/discord/callback/", {"code": "the-code", "state": "another"})
    assert get_user(client).is_anonymous


def test_a_closed_account_stays_closed(cast, client_for, through_discord):
    through_discord(client_for(cast.marta), process="connect")
    User.objects.filter(pk=cast.marta.pk).update(is_active=False)
    assert "has been closed" in words(through_discord(client_for(language="en")))


def test_after_a_reset_by_link_the_owner_cannot_carry_on_unawares_through_discord(club, through_discord):
    marta, phone = club.cast.marta, club.client_for(club.cast.marta)
    through_discord(phone, process="connect")
    club.client_for().post(accounts.issue_reset_link(marta, club.cast.admin), {"password": NEW_PASSWORD})
    assert get_user(phone).is_anonymous
    through_discord(phone)
    assert get_user(phone).is_anonymous


@pytest.mark.parametrize("way_back", ["another link", "a new password"])
def test_whoever_used_a_reset_link_keeps_no_way_to_later_orders(club, through_discord, way_back):
    marta, stranger, owner = club.cast.marta, club.client_for(), club.client_for()
    stranger.post(accounts.issue_reset_link(marta, club.cast.admin), {"password": NEW_PASSWORD})
    through_discord(stranger, process="connect")
    ReminderChoice.objects.update(by_mail=True)
    assert SocialAccount.objects.get().user == marta
    if way_back == "another link":
        owner.post(accounts.issue_reset_link(marta, club.cast.admin), {"password": "solo-la-sabe-marta"})
    else:
        owner.post("/accounts/sign-in/", {"login": "Marta", "password": NEW_PASSWORD})
        owner.post("/accounts/password/", {"oldpassword": NEW_PASSWORD, "password1": "solo-la-sabe-marta"})
    through_discord(stranger)
    assert (get_user(owner), get_user(stranger).is_anonymous) == (marta, True)
    assert not ReminderChoice.objects.get().by_mail
