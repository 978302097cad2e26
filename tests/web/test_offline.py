"""The server's half of working with no signal. tests/browser/test_offline.py has the phone's."""

import io
from datetime import timedelta

import pytest
from django.core.cache.backends import db as database_cache
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from estandarte.web.models import Entry
from tests.forms.page_form import PageForm
from tests.heroes import to_battle
from tests.league import words


def test_the_manifests_icons_are_the_size_that_it_says(client, db):
    for icon in client.get(reverse("manifest")).json()["icons"]:
        image = Image.open(io.BytesIO(client.get(icon["src"]).content))
        assert "{}x{}".format(*image.size) == icon["sizes"]
        assert len(image.getcolors(1 << 16)) > 3  # more than its background


def test_fetching_a_copy_leaves_a_message_for_the_page_that_its_reader_opens(club, cast, client_for):
    browser = client_for(cast.marta, "en")
    browser.post(reverse("choose_reminders"))
    assert "reminders are saved" not in words(browser.get(club.url(), headers={"Offline-Copy": "1"}))
    assert "reminders are saved" in words(browser.get(club.url()))


@pytest.fixture
def report(club, cast):
    """Marta's form, as her phone drew it."""
    browser = Client(enforce_csrf_checks=True, headers={"accept-language": "en"})
    browser.force_login(cast.marta)
    return PageForm(browser.get(to_battle(club).url("report_result", 1, 1)), route="league:report_result")


def send_queued(form, **changes):
    fields = form.values | {"result": "won g1"} | changes
    return form.client.post(form.action, fields, headers={"Queued-Form": "1-a"}).json()


def test_a_queued_form_gets_its_first_answer_weeks_later_and_acts_once(club, report, monkeypatch):
    first, entries = send_queued(report), Entry.objects.count()
    assert first == {"state": "saved", "location": club.url("battle", 1, 1)}
    monkeypatch.setattr(database_cache, "tz_now", lambda: timezone.now() + timedelta(weeks=3))
    assert (send_queued(report), Entry.objects.count()) == (first, entries)


def test_a_queued_form_that_comes_after_the_close_is_told_so(club, report):
    club.reach_deadline()
    assert send_queued(report) == {"state": "refused", "reason": "Round 1 is over, so that was not saved."}


def test_a_queued_form_that_is_invalid_is_refused(report):
    assert send_queued(report, result="") == {"state": "refused", "reason": "Something in it needs correcting."}


def test_a_queued_form_waits_for_a_good_token_and_for_its_own_author(club, cast, report):
    assert send_queued(report, csrfmiddlewaretoken="x" * 64) == {"state": "waiting"}
    report.client.force_login(cast.inigo)
    assert send_queued(report) == {"state": "signed_out"}
    assert club.state.battles[1].report is None
    report.client.force_login(cast.marta)
    assert send_queued(report)["state"] == "saved"
