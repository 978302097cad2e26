import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.utils import timezone

from estandarte.web import jobs
from estandarte.web.hosting import housekeeping
from estandarte.web.models import Allowance, Job, League
from estandarte.web.site import limits
from estandarte.web.site.limits import HOUR, LIMITS, MINUTE, RateLimit
from tests.hosting.manual import MANUAL
from tests.hosting.routes import routes
from tests.league import words

ODDS, NEW_LEAGUE = "/malifaux/odds/", "/leagues/new/"
LEAGUE = {"name": "Otra liga", "places": 2, "time_zone": "Europe/Madrid", "public": True}


@pytest.fixture
def ask(client_for, clock, monkeypatch):
    """The status of a page that an account may have twice an hour, and an address three times."""
    monkeypatch.setitem(LIMITS, "timing:odds", RateLimit(2, 3, HOUR, counts_reading=True))
    return lambda user=None, address="192.0.2.1": client_for(user).get(ODDS, REMOTE_ADDR=address).status_code


def test_every_limit_is_on_a_real_route_and_in_the_manual():
    rows = re.findall(r"\| `([\w:]+)` \| (\d+) \| (\d+) \| an? (hour|minute) \|", MANUAL)
    periods = {"hour": HOUR, "minute": MINUTE}
    stated = {route: (int(account), int(address), periods[period]) for route, account, address, period in rows}
    assert stated == {route: (each.for_account, each.for_address, each.period) for route, each in LIMITS.items()}
    assert LIMITS.keys() <= dict(routes()).keys()


def test_a_visitor_past_a_limit_is_told_how_long_to_wait_and_then_gets_in(ask, clock, client_for):
    assert [ask() for _ in range(4)] == [200, 200, 200, 429]
    clock.advance(minutes=35)
    refused = client_for().get(ODDS, REMOTE_ADDR="192.0.2.1")
    assert (refused["Retry-After"], "dentro de 25 minutos" in words(refused)) == ("1500", True)
    assert ask(address="192.0.2.2") == 200
    clock.advance(minutes=25)
    assert [ask() for _ in range(4)] == [200, 200, 200, 429]


def test_neither_a_new_address_nor_a_new_account_renews_an_allowance(ask, cast):
    assert [ask(cast.marta), ask(cast.marta), ask(cast.marta, "192.0.2.2")] == [200, 200, 429]
    assert [ask(cast.pau), ask(cast.lucia), ask(cast.admin)] == [200, 429, 200]


def test_one_greedy_account_does_not_use_up_its_clubs_address(ask, cast):
    assert [ask(cast.marta) for _ in range(5)] + [ask(cast.pau)] == [200, 200, 429, 429, 429, 200]


def test_an_ipv6_home_is_one_address(ask):
    assert [ask(address=f"2001:db8:0:1::{number}") for number in range(4)] == [200, 200, 200, 429]
    assert ask(address="2001:db8:0:2::1") == 200


def test_a_form_can_be_read_past_its_limit_but_creates_nothing(cast, client_for, monkeypatch):
    monkeypatch.setitem(LIMITS, "league:create", RateLimit(1, 9, HOUR))
    marta = client_for(cast.marta)
    assert [marta.post(NEW_LEAGUE, LEAGUE | {"name": name}).status_code for name in "AB"] == [302, 429]
    assert (marta.get(NEW_LEAGUE).status_code, League.objects.count()) == (200, 1)


def test_wrong_passwords_count_as_one_whatever_port_the_host_header_names(cast, client_for):
    form = {"login": "Marta", "password": "wrong"}
    answers = [client_for(None, "en").post("/accounts/sign-in/", form, HTTP_HOST=f"localhost:{n}") for n in range(9)]
    assert ["Too many failed attempts" in answer.text for answer in answers] == [False] * 8 + [True]


def test_the_operator_can_keep_new_and_imported_leagues_to_administrators(club, cast, client_for, settings):
    archive = b"".join(club.get(cast.director, "export").streaming_content)
    marta, adela = client_for(cast.marta), client_for(cast.admin)

    def preview():
        return marta.post("/import/", {"archive": SimpleUploadedFile("liga.zip", archive)})

    waiting = preview().context["upload"]
    settings.LEAGUE_CREATORS = "administrators"
    for refused in (marta.post(NEW_LEAGUE, LEAGUE), preview(), marta.post("/import/", {"upload": waiting})):
        assert (refused.status_code, "las ligas las crea la administración" in words(refused)) == (403, True)
    assert League.objects.count() == 1
    assert [NEW_LEAGUE in each.get("/leagues/").text for each in (client_for(), marta, adela)] == [False, False, True]
    assert adela.post(NEW_LEAGUE, LEAGUE).status_code == 302


def test_each_day_what_has_expired_is_deleted_and_nothing_else(db, clock):
    clock.set(timezone.now())  # the cache keeps real time
    for name, days in (("old", 2), ("live", 3)):
        span = timedelta(days=days)
        Session.objects.create(session_key=name, session_data="", expire_date=clock.now + span)
        limits.spend(name, 1, span)
        cache.set(name, "poster", span.total_seconds())
        Job.objects.create(kind="done", key=name, due=clock.now, done_at=clock.now + span - timedelta(days=30))
    Job.objects.create(kind="pending", key="live", due=clock.now - timedelta(days=400))
    cache.set("lasting", "link", None)

    housekeeping.begin()
    assert (jobs.run_due(), Session.objects.count()) == (1, 2)
    clock.advance(days=2, hours=1)
    assert jobs.run_due() == 1
    assert [session.pk for session in Session.objects.all()] == ["live"]
    assert (Allowance.objects.count(), limits.spend("live", 1, span) is None) == (1, False)
    assert sorted(Job.objects.values_list("key", flat=True)) == ["", "live", "live"]
    with connection.cursor() as cursor:
        cursor.execute("SELECT cache_key FROM estandarte_cache")
        assert sorted(cursor.fetchall()) == [(":1:lasting",), (":1:live",)]
