"""Accounts, their deletion, and imports. Signing in with Discord needs its stand-in: see tests/notices."""

from allauth.socialaccount.models import SocialAccount
from django.contrib.auth import get_user
from django.contrib.sessions.models import Session
from django.urls import reverse

from estandarte.web.accounts import actions, first_link
from estandarte.web.models import User
from tests.access.world import ADMINISTRATOR, OWNER, STRANGER, VISITOR
from tests.conftest import PASSWORD
from tests.data.season import add_photo, exported
from tests.forms.case import Case, Unversioned, site_page
from tests.forms.page_form import PageForm

NEW_PASSWORD = "otra-torre-distinta"
NEWCOMER = {"username": "Nerea", "password1": NEW_PASSWORD}
SHOWS_NOTHING = Unversioned("it shows nothing that could change")


def send_after_the_session_ends(browser):
    form = browser.open()
    Session.objects.all().delete()
    return browser.send(form)


def just_ends_signed_out(browser):
    assert send_after_the_session_ends(browser).redirect_chain == [("/", 302)]
    browser.client.force_login(browser.user)
    form = browser.open()
    browser.client.cookies.clear()
    assert browser.send(form).redirect_chain == [("/", 302)]
    assert get_user(browser.client).is_anonymous


def sets_no_password(browser):
    assert send_after_the_session_ends(browser).request["PATH_INFO"] == reverse("account_login")
    assert not User.objects.get(pk=browser.user.pk).has_usable_password()


def with_no_password(world):
    world.cast.marta.set_unusable_password()
    world.cast.marta.save()


def with_no_administrator(world):
    User.objects.update(is_administrator=False)
    world.link = first_link.issue()


def with_a_reset_link(world):
    world.link = actions.issue_reset_link(world.cast.lucia, world.cast.admin)


def with_an_address(world):
    world.cast.admin.email = "adela@club.example"
    world.cast.admin.save()


def at_the_link(world, client):
    return client.get(world.link)


def with_discord(world):
    SocialAccount.objects.create(user=world.cast.marta, provider="discord", uid="1", extra_data={"username": "m"})


def alone_in_a_league(world):
    world.other_league.seats.update(user=None)


def archive(world):
    if not hasattr(world, "archive"):
        world.archive = exported(world.league)
    world.archive.seek(0)
    return {"archive": world.archive}


def previewed(world, client):
    return PageForm(client.get(reverse("import")), "archive").send(archive(world))


CASES = [
    Case(
        "account",
        OWNER,
        site_page("account"),
        {"email": "otra@example.org"},
        {"email": "marta@example.org"},
        typed="marta@example.org",
        now="otra@example.org",
    ),
    Case(
        "account_login",
        VISITOR,
        site_page("account_login"),
        SHOWS_NOTHING,
        {"login": "Pau", "password": PASSWORD},
        typed="Pau",
    ),
    Case("account_signup", VISITOR, site_page("account_signup"), SHOWS_NOTHING, NEWCOMER, typed="Nerea"),
    Case("account_logout", OWNER, site_page("account"), SHOWS_NOTHING, stores=False, signed_out=just_ends_signed_out),
    Case(
        "account_change_password",
        OWNER,
        site_page("account_change_password"),
        Unversioned("a newer password has ended this session"),
        {"oldpassword": PASSWORD, "password1": NEW_PASSWORD},
    ),
    Case(
        "account_set_password",
        OWNER,
        site_page("account_set_password"),
        Unversioned("it is refused once there is a password"),
        {"password1": NEW_PASSWORD},
        after=with_no_password,
        signed_out=sets_no_password,
    ),
    Case("discord_unlink", OWNER, site_page("account"), Unversioned("it leaves no link at all"), after=with_discord),
    Case(
        "first_administrator", VISITOR, at_the_link, SHOWS_NOTHING, NEWCOMER, typed="Nerea", after=with_no_administrator
    ),
    Case("first_administrator", OWNER, at_the_link, SHOWS_NOTHING, after=with_no_administrator),
    Case(
        "issue_reset_link",
        ADMINISTRATOR,
        site_page("issue_reset_link", lambda world: world.cast.marta.pk),
        SHOWS_NOTHING,
    ),
    Case(
        "send_test_mail",
        ADMINISTRATOR,
        site_page("account"),
        SHOWS_NOTHING,
        after=with_an_address,
        stores=False,
        settings={"SENDS_MAIL": True},
    ),
    Case("use_reset_link", VISITOR, at_the_link, SHOWS_NOTHING, {"password": NEW_PASSWORD}, after=with_a_reset_link),
    Case(
        "appoint_administrator",
        ADMINISTRATOR,
        site_page("delete_account"),
        Unversioned("it only adds"),
        {"name": "Pau"},
    ),
    Case("delete_account", OWNER, site_page("delete_account"), Unversioned("everything goes"), {"password": PASSWORD}),
    Case(
        "delete_photos",
        OWNER,
        site_page("delete_account"),
        lambda world: add_photo(world.league, world.seat, "blue"),
        after=lambda world: world.photo(),
    ),
    Case(
        "league:delete",
        STRANGER,
        site_page("delete_account"),
        Unversioned("it is refused if anyone has joined"),
        after=alone_in_a_league,
    ),
    Case("import", OWNER, site_page("import"), SHOWS_NOTHING, archive, having="archive"),
    Case("import", OWNER, previewed, Unversioned("it only adds"), having="upload"),
]
