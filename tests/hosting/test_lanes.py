"""The real server in this process, with its slow work held at a gate."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.urls import get_resolver
from waitress import wasyncore

from estandarte.campaign.calendar import deadline
from estandarte.campaign.state import Phase
from estandarte.web import arrivals, jobs
from estandarte.web.hosting import request_lanes, server
from estandarte.web.hosting.request_lanes import Lane, lane_of
from estandarte.web.models import Job
from tests.nodes import PATIENCE, Visitor, wait_until


def test_every_route_that_has_a_lane_exists():
    resolver = get_resolver()
    routes = {name for name in resolver.reverse_dict if isinstance(name, str)}
    for space, (_prefix, inner) in resolver.namespace_dict.items():
        routes |= {f"{space}:{name}" for name in inner.reverse_dict if isinstance(name, str)}
    assert routes >= request_lanes.SLOW_TO_READ | request_lanes.SLOW_TO_CHANGE
    assert routes >= request_lanes.WITH_A_PASSWORD | request_lanes.SECRET_ORDERS


def test_a_request_goes_by_its_route_method_and_size(club):
    assert lane_of("GET", club.url("orders")) is lane_of("GET", "/import/") is lane_of("GET", "/none") is Lane.PAGES
    assert lane_of("POST", club.url("orders"), 300) is Lane.ORDERS
    for method, path in (("PUT", "orders/g1.1"), ("DELETE", "orders/g1.1"), ("PUT", "plan")):
        assert lane_of(method, f"/api/v1/leagues/liga/rounds/1/{path}", 300) is Lane.ORDERS
    assert lane_of("POST", club.url("settings"), 300) is Lane.CHANGES
    assert lane_of("POST", club.url("orders"), 3_000_000) is Lane.PHOTOS
    assert lane_of("POST", "/import/", 3_000_000) is lane_of("GET", club.url("export")) is Lane.SLOW
    assert lane_of("POST", club.url("upload_picture"), 3_000_000) is Lane.PICTURES
    assert lane_of("HEAD", club.url("poster_png")) is Lane.PICTURES


@pytest.fixture
def gated_site(monkeypatch):
    """Its address, the requests that it holds until `gate` is set, and for each request whether it has an arrival."""
    gate, held = threading.Event(), []

    def answer(environ, start_response):
        if "hold" in environ["QUERY_STRING"]:
            held.append(environ["PATH_INFO"])
            gate.wait(PATIENCE)
        start_response("200 OK", [])
        return [b"noted" if arrivals.arrived_at() else b"read"]

    monkeypatch.setattr(server, "_Handler", lambda: answer)
    monkeypatch.setattr(server.sys, "setswitchinterval", lambda seconds: None)
    with server.listen("127.0.0.1", 0) as listener:
        web = server.web_server(listener, with_children=False)
        loop = threading.Thread(target=web.run, daemon=True)
        loop.start()
        yield server.addresses(listener)[0], held, gate
        gate.set()
        web.task_dispatcher.shutdown()
        web.trigger.pull_trigger(lambda: wasyncore.close_all(web._map))
        loop.join(PATIENCE)


@pytest.mark.parametrize(
    ("method", "route"), [("GET", "league:poster_png"), ("POST", "account_signup"), ("POST", "account_logout")]
)
def test_a_crowd_of_slow_requests_holds_up_no_page_or_order(gated_site, club, method, route):
    site, held, gate = gated_site
    path = club.url("poster_png") if method == "GET" else "/" + get_resolver().reverse(route)
    with ThreadPoolExecutor(26) as phones:
        crowd = [phones.submit(Visitor().request, method, f"{site}{path}?hold") for _ in range(26)]
        wait_until(lambda: len(held) == request_lanes.THREADS[lane_of(method, path)])
        assert Visitor().get(site + club.url("map")).text == "read"
        assert Visitor().post(site + club.url("orders"), {"order": "hold"}).text == "noted"
        assert not any(each.done() for each in crowd)
        gate.set()
        assert all(each.result().ok for each in crowd)
    wait_until(lambda: not arrivals._unanswered)


@pytest.mark.django_db(transaction=True)
def test_an_order_that_arrived_in_time_counts_however_long_it_waited(club, cast):
    club.clock.set(deadline(club.state) - timedelta(seconds=3))
    punctual = arrivals.Arrival()
    club.clock.advance(seconds=10)
    late = arrivals.Arrival()
    with ThreadPoolExecutor() as worker:
        meeting = worker.submit(lambda: (jobs.run_due("deadlines"), connection.close()))
        wait_until(Job.objects.exclude(lease="").exists)
        with late.answering():
            club.order(cast.inigo, "move 26")
        with punctual.answering():
            club.order(cast.marta, "move 23")
        meeting.result()
    assert [club.state.banners[banner].square for banner in ("g1.1", "g2.1")] == [23, 25]


def test_a_request_that_hangs_does_not_stop_the_deadline(club, monkeypatch):
    monkeypatch.setattr(arrivals, "PATIENCE_SECONDS", 0.1)
    hanging = arrivals.Arrival()
    club.reach_deadline()
    hanging.drop()
    assert club.state.phase is Phase.BATTLES
