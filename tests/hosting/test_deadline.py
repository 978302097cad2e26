"""Two real nodes on one PostgreSQL, and 26 players who keep changing their orders until they are refused.

A challenge league closes its round at the same moment.
"""

import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from random import Random

import pytest
import requests

from estandarte.campaign.close import Close
from estandarte.campaign.resolution import Resolve
from estandarte.web.league.store import journal
from tests.hosting.full_league import start_league
from tests.nodes import KEY, PATIENCE, Node, Visitor, run, wait_until

pytestmark = pytest.mark.heavy

HERE = Path(__file__).parent
CSRF = "a" * 32
GATE = 42  # an advisory lock of the test's, at which a trigger holds the resolution's transaction

# What befalls a node, and when the trigger fires. A commit that has reached the server goes through without its node.
FATES = {
    "stalls past its lease": "NOT DEFERRABLE",
    "dies while resolving": "NOT DEFERRABLE",
    "dies while committing": "INITIALLY DEFERRED",
    "dies while players save": None,
    "carries on": None,
}
SHORT_FORM = {("stalls past its lease", 0), ("dies while resolving", 1)}


class Player:
    def __init__(self, session, banner, orders):
        assert len(orders) >= 3  # so that the last saved order differs from the one before and from the refused one
        self.banner, self.orders = banner, cycle(orders)
        self.cookies = {"sessionid": session, "csrftoken": CSRF}
        self.saved, self.unanswered, self.saves = None, set(), 0

    def play(self, pages, dice):
        """Each request goes to either node, as behind a balancer."""
        give_up = time.monotonic() + PATIENCE
        for order in self.orders:
            assert time.monotonic() < give_up, "never refused"
            try:
                panel = self.ask("GET", dice.choice(pages), params={"banner": self.banner}, htmx=True)
                version = re.search(r'name="version" value="(\w*)"', panel.text)
                form = {"round": 1, "banner": self.banner, "order": order, "version": version[1] if version else ""}
                self.unanswered.add(order)
                answer = self.ask("POST", dice.choice(pages), data=form)
            except requests.RequestException:
                continue
            if answer.status_code == 302:
                self.saved, self.unanswered, self.saves = order, set(), self.saves + 1
            else:
                self.unanswered.discard(order)
                if re.search("deadline (for these orders )?has passed", answer.text):
                    return
                assert self.unanswered, answer.text  # only an order whose answer was lost can have overtaken this one

    def ask(self, method, page, htmx=False, **options):
        headers = {"X-CSRFToken": CSRF} | ({"HX-Request": "true"} if htmx else {})
        with Visitor() as visitor:
            answer = visitor.request(
                method, page, cookies=self.cookies, headers=headers, allow_redirects=False, **options
            )
        assert answer.status_code == 200 or answer.headers.get("Location") == answer.request.path_url
        return answer


@pytest.fixture(scope="module")
def league(postgres, tmp_path_factory):
    url = postgres.new_database()
    folder = tmp_path_factory.mktemp("founder")
    return start_league(folder, DATABASE_URL=url, ESTANDARTE_SECRET_KEY=KEY) | {"database": url}


def hold_resolutions(database, when):
    database.execute(f"""
        SELECT pg_advisory_lock({GATE});
        CREATE FUNCTION gate() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_advisory_xact_lock({GATE}); RETURN NULL; END';
        CREATE CONSTRAINT TRIGGER gate AFTER INSERT ON estandarte_entry {when}
            FOR EACH ROW WHEN (NEW.game_id = 1) EXECUTE FUNCTION gate();
    """)


def node_at_the_gate(database, nodes):
    waiting = f"""SELECT application_name FROM pg_locks JOIN pg_stat_activity USING (pid)
                  WHERE locktype = 'advisory' AND objid = {GATE} AND NOT granted AND datname = current_database()"""
    (label,) = wait_until(lambda: database.execute(waiting).fetchone())
    return next(node for node in nodes if label.endswith(f" pid {node.process.pid}"))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("fate", FATES)
def test_each_order_is_counted_or_refused_and_the_round_resolves_once(fate, seed, league, postgres, scale, tmp_path):
    if scale((fate, seed) not in SHORT_FORM, False):
        pytest.skip("part of --slow")
    url, dice, clock = postgres.new_database(like=league["database"]), Random(seed), tmp_path / "clock"
    players = [Player(**player) for player in league["players"]]

    def set_clock(seconds_past_the_deadline):
        clock.with_suffix(".new").write_text(str(league["deadline"] + seconds_past_the_deadline - time.time()))
        clock.with_suffix(".new").replace(clock)

    def attempts():
        job = "SELECT attempts FROM estandarte_job WHERE kind = 'league.deadline' AND key = '1'"
        return database.execute(job).fetchone()[0]

    def steps(kind):
        rows = database.execute("SELECT body FROM estandarte_entry ORDER BY sequence")
        return [command for (body,) in rows if isinstance(command := journal.engine.read(body).command, kind)]

    set_clock(-3600)
    with ThreadPoolExecutor(len(players)) as phones, ExitStack() as stack:
        database, nodes = stack.enter_context(postgres.connect(url)), []
        for name, skew in (("punctual", 0), ("late", -0.5 * seed)):  # no two machines agree on the time
            command = (sys.executable, HERE / "on_clock.py", clock, str(skew))
            nodes.append(Node(tmp_path / name, command=command, DATABASE_URL=url, ESTANDARTE_SECRET_KEY=KEY))
            stack.enter_context(nodes[-1])
        pages = [node.ready().url + league["path"] for node in nodes]
        if FATES[fate]:
            hold_resolutions(database, FATES[fate])

        playing = [phones.submit(player.play, pages, Random(dice.random())) for player in players]
        wait_until(lambda: all(player.saves for player in players) or any(each.done() for each in playing))
        set_clock(-1.5)
        if fate == "dies while players save":
            time.sleep(dice.uniform(0.5, 1.5))
            dice.choice(nodes).kill()
        elif FATES[fate]:
            resolver = node_at_the_gate(database, nodes)
            if fate.startswith("dies"):
                resolver.kill()
            else:
                set_clock(120)
                wait_until(lambda: attempts() == 2)  # the other node has taken the job too
            database.execute(f"SELECT pg_advisory_unlock({GATE})")
        for each in playing:
            each.result()

        set_clock(300)  # a dead node's lease is over
        idle = "SELECT bool_and(leased_until IS NULL) FROM estandarte_job WHERE kind = 'league.deadline'"
        wait_until(lambda: steps(Resolve) and steps(Close))
        if fate != "dies while committing":  # that commit also moved the job on to the close, with its spent lease
            wait_until(lambda: database.execute(idle).fetchone()[0])
        (resolution,), (_close_of_the_challenge_league,) = steps(Resolve), steps(Close)
        counted = {banner: str(order) for banner, order in resolution.orders.items()}
        assert len(counted) == 26
        for player in players:
            assert fate.startswith("dies") or not player.unanswered
            assert counted[player.banner] in {player.saved, *player.unanswered}
        assert [node.log for node in nodes] == ["", ""]
    if scale(fate == "dies while resolving", True):
        verdict = run("verify", "--data", tmp_path / "punctual", DATABASE_URL=url, ESTANDARTE_SECRET_KEY=KEY)
        assert verdict.returncode == 0, verdict.stdout + verdict.stderr
    print(f"{fate}: {sum(player.saves for player in players)} saved, {len(players)} refused")
