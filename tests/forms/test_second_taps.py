"""What a second tap is shown, where the first one's answer held something that the browser needs."""

import pytest
from django.contrib.auth import get_user
from django.core.cache import cache
from django.test import Client

from estandarte.web.api.actions import PREFIX
from estandarte.web.api.tokens import owner_of
from estandarte.web.models import User
from tests.conftest import PASSWORD
from tests.forms.page_form import PageForm, tap_twice


@pytest.fixture
def browser(db):
    return Client(enforce_csrf_checks=True, headers={"accept-language": "en"})


def test_signing_up_makes_one_account_and_signs_the_browser_in(browser):
    page = tap_twice(PageForm(browser.get("/accounts/sign-up/"), "username"), username="Nerea", password1=PASSWORD)
    assert "Welcome, Nerea" in page.text
    assert get_user(browser) == User.objects.get()


def test_changing_a_password_leaves_the_browser_signed_in(browser, cast):
    browser.force_login(cast.marta)
    form = PageForm(browser.get("/accounts/password/"), "oldpassword")
    page = tap_twice(form, oldpassword=PASSWORD, password1="otra-torre-distinta")
    assert get_user(browser) == cast.marta
    assert [message.level_tag for message in page.context["messages"]] == ["success"]


def test_the_reset_link_that_is_shown_works(browser, cast, client):
    browser.force_login(cast.admin)
    page = tap_twice(PageForm(browser.get(f"/accounts/people/{cast.marta.pk}/reset/"), route="issue_reset_link"))
    assert cast.marta.password_resets.count() == 1
    assert client.get(page.context["link"]).status_code == 200


def test_the_token_that_is_shown_works_and_is_kept_nowhere(browser, cast, monkeypatch):
    browser.force_login(cast.marta)
    cached, keep = [], cache.set
    monkeypatch.setattr(cache, "set", lambda *entry: cached.append(entry) or keep(*entry))
    token = tap_twice(PageForm(browser.get("/accounts/tokens/"), route="api_tokens"), name="bot").context["made"]
    assert (owner_of(token), cast.marta.api_tokens.count()) == (cast.marta, 1)
    assert cached
    assert token.removeprefix(PREFIX) not in repr([cached, dict(browser.session)])
