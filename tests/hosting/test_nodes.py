"""Real nodes that share a PostgreSQL database and a secret key, and nothing else."""

import io
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from PIL import Image

from estandarte.web.site.limits import LIMITS
from tests.conftest import PASSWORD
from tests.hosting.full_league import start_league
from tests.nodes import KEY, Node, Visitor, run, wait_until
from tests.postgres import Postgres

pytestmark = pytest.mark.heavy


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Three nodes, started in the same instant on an empty database. Its server is theirs, to be stopped."""
    with Postgres() as postgres, ExitStack() as stack:
        shared = {"DATABASE_URL": postgres.new_database(), "ESTANDARTE_SECRET_KEY": KEY}
        nodes = [stack.enter_context(Node(tmp_path_factory.mktemp("node"), **shared)) for _ in range(3)]
        yield SimpleNamespace(postgres=postgres, shared=shared, nodes=[node.ready() for node in nodes])


def sign_up(address, name):
    visitor = Visitor()
    assert name in visitor.submit(address, {"username": name, "password1": PASSWORD}).text
    return visitor


def test_nodes_that_start_at_once_migrate_once_and_keep_no_data_of_their_own(site):
    with site.postgres.connect(site.shared["DATABASE_URL"]) as database:
        applied = database.execute("SELECT app, name FROM django_migrations").fetchall()
    assert len(applied) == len(set(applied)) > 10
    assert {file.name for node in site.nodes for file in node.data.iterdir()} == {"static-cache"}


def test_any_nodes_first_link_works_on_every_node_and_only_once(site):
    (path,) = {node.links[-1].removeprefix(node.url) for node in site.nodes}
    adela = sign_up(site.nodes[0].url + path, "Adela")
    assert "Accounts on this site" in adela.get(site.nodes[1].url + "/accounts/people/").text
    assert Visitor().get(site.nodes[2].url + path).status_code == 410


def test_signing_out_on_one_node_ends_the_login_on_all(site):
    one, other, third = (node.url for node in site.nodes)
    marta = sign_up(one + "/accounts/sign-up/", "Marta")
    cookies = marta.cookies.get_dict()
    assert "Marta" in Visitor().get(other, cookies=cookies).text
    marta.submit(third + "/accounts/sign-out/")
    assert "Marta" not in Visitor().get(other, cookies=cookies).text


def test_a_photo_sent_to_one_node_is_served_by_the_others(site, tmp_path):
    player = start_league(tmp_path, "resolved", **site.shared)["players"][0]
    phone, photo = Visitor(), io.BytesIO()
    phone.cookies.set("sessionid", player["session"], domain="127.0.0.1")
    Image.new("RGB", (320, 200), "teal").save(photo, "JPEG")
    one, other, third = (node.url for node in site.nodes)
    phone.get(one + player["battle"])
    files = {"photos": ("mesa.jpg", photo.getvalue())}
    assert (
        "Your report is in" in phone.submit(one + player["battle"] + "report/", {"result": "drawn"}, files=files).text
    )
    path = re.search(r'"(/[^"]+/photos/\d+\.jpg)"', phone.get(other + player["battle"]).text)[1]
    assert Image.open(io.BytesIO(phone.get(third + path).content)).size == (320, 200)


def test_wrong_passwords_are_counted_across_nodes(site):
    visitor, form = Visitor(), {"login": "Nadie", "password": "wrong"}
    answers = [visitor.submit(node.url + "/accounts/sign-in/", form).text for node in site.nodes * 3]
    assert ["Too many failed attempts" in answer for answer in answers] == [False] * 8 + [True]


def test_a_limit_is_exact_however_the_requests_race_across_nodes(site):
    allowed = LIMITS["timing:new"].for_address
    pages = [node.url + "/malifaux/table/" for node in site.nodes] * (allowed // 3 + 4)
    with ThreadPoolExecutor(12) as pool:
        statuses = list(pool.map(lambda page: Visitor().submit(page).status_code, pages))
    assert sorted(statuses) == [200] * allowed + [429] * (len(pages) - allowed)


def test_a_node_with_another_key_is_refused_and_told_why(site, tmp_path):
    for command in (["serve", "--port", 0], ["check"]):
        answer = run(*command, "--data", tmp_path, DATABASE_URL=site.shared["DATABASE_URL"])
        assert (answer.returncode, "different secret key" in answer.stderr) == (2, True), answer.stderr
    assert run("check", "--data", tmp_path, **site.shared).stdout == "No problems found.\n"


def test_no_request_fails_for_a_connection_that_was_dropped_before_it(site):
    pau = sign_up(site.nodes[0].url + "/accounts/sign-up/", "Pau")
    with site.postgres.connect() as database:
        drop = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name LIKE 'estandarte%'"
        assert len(database.execute(drop).fetchall()) >= len(site.nodes)
    assert all("Pau" in pau.get(node.url).text for node in site.nodes * 7)


def test_nodes_say_that_the_database_is_down_and_carry_on_when_it_is_back(site):
    lucia = sign_up(site.nodes[0].url + "/accounts/sign-up/", "Lucía")
    site.postgres.stop()
    try:
        assert [lucia.get(node.url + "/healthz").status_code for node in site.nodes] == [503] * 3
        page = lucia.get(site.nodes[0].url)
        assert (page.status_code, "Something went wrong" in page.text) == (500, True)
    finally:
        site.postgres.start()
    assert all("Lucía" in lucia.get(node.url).text for node in site.nodes * 7)
    with site.postgres.connect(site.shared["DATABASE_URL"]) as database:
        assert database.execute("UPDATE estandarte_job SET due = now() WHERE kind = 'site.housekeeping'").rowcount == 1
        done = "SELECT 1 FROM estandarte_job WHERE kind = 'site.housekeeping' AND due > now()"
        wait_until(lambda: database.execute(done).fetchone())


def test_a_database_that_cannot_be_used_is_refused_without_showing_its_password(site, tmp_path):
    with site.postgres.connect() as database:
        database.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    for name, cause in {"absent": 'database "absent" does not exist', "latin": "is in LATIN1"}.items():
        url = site.postgres.url(name).replace("@", ":hunter2@")
        answer = run("serve", "--port", 0, "--data", tmp_path, DATABASE_URL=url)
        assert (answer.returncode, cause in answer.stderr, "hunter2" in answer.stderr) == (2, True, False), (
            answer.stderr
        )
