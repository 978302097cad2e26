"""The requests that a real `estandarte serve` hands to child processes. It reads Linux's /proc."""

import os
import re
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
import requests

from tests.hosting.full_league import start_league
from tests.nodes import Node, Visitor, wait_until


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    data, temporary = tmp_path_factory.mktemp("data"), tmp_path_factory.mktemp("temporary")
    league = start_league(data)
    with Node(data, TMPDIR=str(temporary)) as node:
        url = node.ready().url + league["path"].removesuffix("orders/")
        yield SimpleNamespace(node=node, url=url, league=league, temporary=temporary)


def signed_in(session):
    visitor = Visitor()
    visitor.cookies.set("sessionid", session, domain="127.0.0.1")
    return visitor


def children_of(parent):
    return [int(pid) for task in Path(f"/proc/{parent}/task").glob("*/children") for pid in task.read_text().split()]


def child_at_work(node):
    """Once it has begun to draw a PNG, which takes a process more."""
    (spawner,) = children_of(node.process.pid)
    return next((child for child in children_of(spawner) if children_of(child)), None)


def is_running(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()


def test_a_child_that_hangs_holds_up_no_order_and_its_death_costs_one_request(served):
    player = served.league["players"][0]
    phone, orders = signed_in(player["session"]), served.url + "orders/"
    with ThreadPoolExecutor(1) as reader:
        poster = reader.submit(Visitor().get, served.url + "map.png?print")
        os.kill(child := wait_until(lambda: child_at_work(served.node)), signal.SIGSTOP)
        try:
            form = {"round": 1, "banner": player["banner"], "order": "hold", "version": ""}
            assert "Receipt" in phone.submit(orders, form).text
            assert not poster.done()
            assert os.getpriority(os.PRIO_PROCESS, child) > os.getpriority(os.PRIO_PROCESS, served.node.process.pid)
        finally:
            os.kill(child, signal.SIGKILL)
        assert poster.result().status_code == 500
    assert Visitor().get(served.url + "map.svg").text.startswith("<")


def test_a_crowd_that_asks_for_a_png_gets_the_same_one(served):
    with ThreadPoolExecutor(6) as readers:
        (png,) = {answer.content for answer in readers.map(lambda _: Visitor().get(served.url + "map.png"), range(6))}
    assert png.startswith(b"\x89PNG")
    headers = Visitor().head(served.url + "map.png", headers={"Accept-Encoding": "identity"})
    assert (headers.headers["Content-Length"], headers.content) == (str(len(png)), b"")


def test_a_league_goes_out_and_comes_back_through_children(served):
    director, page = signed_in(served.league["director"]), served.node.url + "/import/"
    archive = director.get(served.node.url + served.league["export"]).content
    preview = director.submit(page, files={"archive": ("liga.zip", archive)}).text
    imported = director.submit(page, {"upload": re.search(r'name="upload" value="([^"]+)"', preview)[1]})
    assert "The league is here" in imported.text
    assert not imported.url.startswith(served.url)


def test_a_large_body_is_answered_whether_or_not_it_is_read_and_leaves_no_file(served):
    director, page = signed_in(served.league["director"]), served.node.url + "/import/"
    files = {"archive": ("liga.zip", bytes(8 << 20))}
    assert director.post(page, files=files).status_code == 403  # for want of a CSRF token
    assert Visitor().post(page, files=files).status_code == 413
    assert "This is not an export" in director.submit(page, files=files).text
    wait_until(lambda: not [file for file in served.temporary.iterdir() if file.is_file()])


@contextmanager
def kept_busy(node, league):
    """An order waits for the database's write lock, and so keeps the server's own process answering."""
    player = league["players"][1]
    phone, orders = signed_in(player["session"]), node.url + league["path"]
    form = {"round": 1, "banner": player["banner"], "order": "hold", "version": ""}
    with closing(sqlite3.connect(node.data / "estandarte.sqlite3")) as database, ThreadPoolExecutor(1) as sender:
        database.execute("BEGIN IMMEDIATE")
        saving = sender.submit(phone.submit, orders, form)
        try:
            yield
        finally:
            database.rollback()
        assert saving.result().ok


def page_child(node, address):
    """It is started by a page that comes while the server is busy."""
    (spawner,) = children_of(node.process.pid)
    (child,) = wait_until(lambda: Visitor().get(address).ok and children_of(spawner))
    return child


def drawn_by(child, visitor, address):
    """Ask until the child is seen to have woken."""

    def wakings():
        return re.search(r"\nvoluntary_ctxt_switches:\s+(\d+)", Path(f"/proc/{child}/status").read_text())[1]

    def page_that_woke_it():
        before, page = wakings(), visitor.get(address).text
        return wakings() != before and page

    return wait_until(page_that_woke_it)


def test_a_busy_server_has_its_pages_drawn_by_a_child_that_sees_what_was_saved_since(served):
    player = served.league["players"][2]
    with Node(served.node.data) as node:
        phone, orders = signed_in(player["session"]), node.ready().url + served.league["path"]
        with kept_busy(node, served.league):
            child = page_child(node, node.url)
            assert "Receipt" not in drawn_by(child, phone, orders)
        assert os.getpriority(os.PRIO_PROCESS, child) == os.getpriority(os.PRIO_PROCESS, node.process.pid)
        phone.submit(orders, {"round": 1, "banner": player["banner"], "order": "hold", "version": ""})
        with kept_busy(node, served.league):
            assert "Receipt" in drawn_by(child, phone, orders)
            assert "Receipt" not in drawn_by(child, Visitor(), orders)


def test_the_death_of_the_child_that_draws_pages_costs_no_page(served):
    with Node(served.node.data) as node, kept_busy(node.ready(), served.league):
        os.kill(dead := page_child(node, node.url), signal.SIGKILL)
        wait_until(lambda: not is_running(dead))
        assert Visitor().get(node.url).ok
        wait_until(lambda: "draws pages has failed" in node.log)
        assert page_child(node, node.url) != dead


def test_children_end_with_a_server_that_is_killed(served):
    with Node(served.node.data) as node, ThreadPoolExecutor(1) as reader:
        path = served.url.removeprefix(served.node.url)
        poster = reader.submit(
            Visitor().get, f"{node.ready().url}{path}map.png?print", headers={"Accept-Language": "es"}
        )
        os.kill(child := wait_until(lambda: child_at_work(node)), signal.SIGSTOP)
        node.kill()
        wait_until(lambda: not is_running(child))
        assert isinstance(poster.exception(), requests.ConnectionError)


def test_without_its_spawner_the_server_answers_by_itself_and_says_so(served):
    with Node(served.node.data) as node:
        (spawner,) = children_of(node.ready().process.pid)
        os.kill(spawner, signal.SIGKILL)
        wait_until(lambda: not is_running(spawner))
        assert Visitor().get(node.url + served.url.removeprefix(served.node.url) + "map.svg").ok
        wait_until(lambda: "starts slow requests has died" in node.log)
