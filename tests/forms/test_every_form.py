"""Every form of the site, taken from its page and sent twice, from a stale page, and after the session has ended."""

import html
import re
from importlib import import_module
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.template.loader import get_template
from django.test import Client, override_settings
from django.urls import reverse

from tests.access.test_routes import ROWS, stored, undone
from tests.access.world import World
from tests.conftest import PASSWORD
from tests.forms.case import Unversioned
from tests.forms.page_form import PageForm
from tests.league import has_error

TABLES = [import_module(f"tests.forms.{file.stem}") for file in sorted(Path(__file__).parent.glob("cases_*.py"))]
CASES = [case for table in TABLES for case in table.CASES]
NOT_IN_THE_TABLE = {
    "language",  # tests/browser/test_forms.py
    "league:sketch_edit",  # no form, but a script's queue: tests/browser/test_picture.py
    "choose_push",  # only a browser can fill it in: tests/browser/test_push.py
    # No forms, but cells that merge however often or late they come: tests/timing/test_tracker.py
    "timing:tracked_games",
    "timing:tracked_game",
    # tests/notices/test_sign_in.py has the stand-in for Discord that these need.
    "discord_login",
    "discord_callback",
    "socialaccount_signup",
}
NO_DRAFT = {
    "orders/templates/_order_panel.html": "its route has a draft of its own: tests/browser/test_drafts.py",
    "maps/templates/regions.html": "each edit is sent, or queued, as it is typed",
    "timing/templates/_tracker_game.html": "dialogs that write to the game, which is on the phone",
    "forms/templates/unsent.html": "the server is keeping it",
    "push/templates/_account.html": "it shows this device's subscription",
    "realms/templates/arms.html": "nothing is typed, and the server draws each choice",
    "retirement/templates/delete.html": "the name is typed to show that it is meant",
    **dict.fromkeys(
        (
            "directing/templates/_calendar.html",
            "directing/templates/_choose_dates.html",
            "maps/templates/editor.html",
            "maps/templates/map.html",
            "timing/templates/odds.html",
            "timing/templates/referee.html",
        ),
        "a question that saves nothing, and goes into the address",
    ),
}


class Browser:
    """One person's browser, which checks CSRF tokens as the real site does. Its tabs share cookies."""

    def __init__(self, world, case):
        self.world, self.case, self.user = world, case, world.users[case.role]
        self.client = Client(enforce_csrf_checks=True, headers={"accept-language": "en"})
        if self.user:
            self.client.force_login(self.user)

    def form_on(self, page):
        return PageForm(page, self.case.having, self.case.route, self.case.nth)

    def open(self):
        return self.form_on(self.case.page(self.world, self.client))

    def send(self, form, fill=None):
        fill = self.case.fill if fill is None else fill
        return checked(form.send(fill(self.world) if callable(fill) else fill))

    def kept(self):
        """Crews and seats of visitors are in the session."""
        session = {key: value for key, value in self.client.session.items() if not key.startswith("_")}
        return stored(), session


def checked(page):
    assert page.status_code not in (400, 405)
    assert page.status_code < 500
    return page


def shows(page, text):
    return text in html.unescape(page.content.decode())


def twice(browser):
    form = browser.open()
    before = browser.kept()
    first = browser.send(form)
    once = browser.kept()
    assert (first.status_code, has_error(first)) == (200, False)
    assert (once != before) == browser.case.stores
    second = browser.send(form)
    assert browser.kept() == once
    assert (second.status_code, has_error(second)) == (200, False)
    assert second.redirect_chain == first.redirect_chain


def stale(browser):
    case, old_tab = browser.case, browser.open()
    if isinstance(case.meanwhile, Unversioned):
        assert "version" not in old_tab.values
        return
    assert "version" in old_tab.values
    if callable(case.meanwhile):
        case.meanwhile(browser.world)
    else:
        assert not has_error(browser.send(browser.open(), case.meanwhile))
    newer = browser.kept()
    refused = browser.send(old_tab)
    assert browser.kept() == newer
    assert has_error(refused)
    assert shows(refused, case.typed)
    assert shows(refused, case.now)


def signed_out(browser):
    case, form = browser.case, browser.open()
    Session.objects.all().delete()
    browser.client.cookies.clear()
    before = stored()
    page = browser.send(form)
    assert stored() == before
    if browser.user:
        assert page.request["PATH_INFO"] == reverse("account_login")
        assert shows(page, "that is not saved yet")
        page = checked(PageForm(page, "login").send(login=browser.user.name, password=PASSWORD))
    assert shows(page, case.typed)
    if browser.user:
        offered, before = PageForm(page, route=case.route), browser.kept()
        fill = case.fill(browser.world) if callable(case.fill) else case.fill
        asked_again = {name: value for name, value in fill.items() if "password" in name or hasattr(value, "read")}
        assert not has_error(browser.send(offered, asked_again))
        assert (browser.kept() != before) == case.stores


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_form_acts_once_never_over_something_newer_and_loses_nothing(case, cast, clock, client_for):
    world = World(cast, clock, client_for, case.at, public=True)
    case.after(world)
    began = clock.now
    for trial in (twice, stale, case.signed_out or signed_out):
        clock.set(began)
        with undone(), override_settings(**case.settings):
            trial(Browser(world, case))


def test_every_address_that_takes_a_form_has_a_case():
    posted_to = {row.route for row in ROWS if row.method == "POST" and not row.route.startswith("api:")}
    assert posted_to - {case.route for case in CASES} == NOT_IN_THE_TABLE


def with_includes(markup):
    return re.sub(r'{% include "(.+?)"', lambda found: with_includes(get_template(found[1]).template.source), markup)


def test_every_form_with_something_to_type_keeps_a_draft():
    """`offline/drafts.js` keeps one for each form with the token or `data-draft`, unless it is told not to."""
    markup = {
        file.relative_to(settings.WEB).as_posix(): file.read_text("utf-8") for file in settings.WEB.rglob("*.html")
    }
    typed = r'<textarea|<input(?![^>]*type="(hidden|radio|checkbox|range)")|as_field_group|{{ \w*form }}'
    without = {name for name, text in markup.items() if "data-no-draft" in text} | {
        name
        for name, text in markup.items()
        for form in map(with_includes, re.findall(r"<form.*?</form>", text, re.DOTALL))
        if re.search(typed, form) and "{% form_token" not in form and "data-draft" not in form
    }
    assert sorted(without) == sorted(NO_DRAFT)


def test_every_form_of_every_template_carries_the_token():
    forms = [
        (file.relative_to(settings.WEB).as_posix(), form)
        for file in settings.WEB.rglob("*.html")
        for form in re.findall(r'<form[^>]*method="post".*?</form>', file.read_text("utf-8"), re.DOTALL)
    ]
    assert len(forms) > 80
    without = {name for name, form in forms if "{% form_token" not in with_includes(form)}
    assert without == {"site/templates/base.html", "forms/templates/unsent.html"}  # the language, and a form sent again
