"""Load the real server, on loopback over SQLite, and measure its pages and its memory. Linux only."""

import gzip
import http.client
import random
import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode, urljoin

from estandarte.web.hosting import startup

PLAYERS = 26
SECONDS = 9
SPELLS = 5
LEAGUES = 50


def seed_league(name, round_number, users, made=None):
    """Bots play up to that round, through the same actions as the demo. `made` is a map other than the usual."""
    from django.test import override_settings

    from estandarte.campaign.ruleset import Ruleset
    from estandarte.web.demo.actions import play_for
    from estandarte.web.directing.actions import advance
    from estandarte.web.league.store import set_map
    from estandarte.web.league.viewer import Actor
    from estandarte.web.models import League
    from estandarte.web.signup import actions as signup

    rules = Ruleset(missed_rounds=20, rounds=max(20, round_number))
    league = signup.create(League(name=name, places=len(users)), users[0], rules, seed=1)
    if made:
        set_map(league, made.board, made.homes, layout=made.layout)
        league.save()
    for user in users:
        signup.join(league, user, user.name)
    league, dice = signup.start(Actor(league, users[0])), random.Random(1)
    site, generals = Actor.site(league), [seat.general for seat in league.seats.all()]
    with override_settings(AUTOMATIC_BACKUPS=False):
        for _phase in range(2 * (round_number - 1)):
            play_for(site, generals, dice)
            advance(site)
    return league


def copy_league(league, number):
    """The same rows again. New stamps keep the server from sharing anything between the copies."""
    from estandarte.web.models import Entry, Game, League, Seat, Snapshot

    game, suffix = Game.objects.create(kind="league"), secrets.token_hex(4)
    for model in (Entry, Snapshot):
        rows = list(model.objects.filter(game=league.game))
        for row in rows:
            row.pk, row.game, row.stamp = None, game, row.stamp[:-8] + suffix
        model.objects.bulk_create(rows)
    twin = League.objects.get(pk=league.pk)
    twin.pk, twin.game, twin.slug, twin.invitation = None, game, f"copy-{number}", suffix
    twin.save()
    seats = league.seats.values("user_id", "name", "general", "shield")
    Seat.objects.bulk_create(Seat(league=twin, **seat) for seat in seats)
    return twin


class Player:
    def __init__(self, user, port):
        from django.test import Client

        client = Client()
        client.force_login(user)
        token = secrets.token_hex(16)
        cookies = f"sessionid={client.cookies['sessionid'].value}; csrftoken={token}"
        self.headers = {"Cookie": cookies, "X-CSRFToken": token, "Content-Type": "application/x-www-form-urlencoded"}
        self.port = port

    def fetch(self, address, form=None, encoding="gzip"):
        """The seconds that it took, and the body as sent."""
        connection, start = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60), time.perf_counter()
        headers = self.headers | {"Accept-Encoding": encoding}
        connection.request("POST" if form else "GET", address, form and urlencode(form), headers)
        response = connection.getresponse()
        body = response.read()
        connection.close()
        assert response.status == (302 if form else 200), (address, response.status)
        return time.perf_counter() - start, body

    def play(self, pages):
        """At a random moment of each second: look at the map, open the orders, or save one that differs."""
        times, start = [], time.perf_counter()
        for second in range(SECONDS):
            time.sleep(max(0, start + second + random.random() - time.perf_counter()))
            step = second % 3
            if step == 0:
                times.append(("map page", self.fetch(pages["map"])[0]))
            elif step == 1:
                spent, body = self.fetch(pages["orders"])
                times.append(("orders page", spent))
                form = next_order(gzip.decompress(body).decode(), pages["move"])
            else:
                times.append(("saving an order", self.fetch(pages["orders"], form)[0]))
        return times


def next_order(page, move):
    form = dict(re.findall(r'name="(round|banner|version)" value="([^"]*)"', page))
    return form | {"order": move if 'data-route=""' in page else "hold"}


def pages_of(league, general):
    """With the longest march of the general's main banner."""
    from estandarte.campaign.routes import Navigator
    from estandarte.campaign.survey import Survey
    from estandarte.web.league.store import journal

    state = journal.state(league.game)
    moves, _attacks = Navigator(Survey(state), state.banners[f"{general}.1"]).options()
    move = "move " + " ".join(map(str, max(moves.values(), key=len))) if moves else "hold"
    return {"map": league.url("map"), "orders": f"{league.url('orders')}?banner={general}.1", "move": move}


def under_load(league, players):
    generals = dict(league.seats.values_list("user__name", "general"))
    pages = [pages_of(league, generals[name]) for name in players]
    with ThreadPoolExecutor(PLAYERS) as pool:
        return [measure for run in pool.map(Player.play, players.values(), pages) for measure in run]


def median_and_p95(spells):
    times = defaultdict(list)
    for kind, spent in (measure for spell in spells for measure in spell):
        times[kind].append(1000 * spent)
    return {kind: (median(each), quantiles(each, n=20)[-1]) for kind, each in times.items()}


def first_load(player, address):
    """The page and all that it makes a browser fetch, compressed, less fonts. The poster is only a link."""
    page = player.fetch(address)[1]
    waiting = re.findall(r'(?:src|href)="(/static/[^"#]+|[^"]+(?<!/map)\.svg)', gzip.decompress(page).decode())
    bodies = {}
    for asset in waiting:
        if asset not in bodies and "woff" not in asset:
            body = bodies[asset] = player.fetch(asset)[1]
            text = (gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body).decode(errors="replace")
            waiting += [urljoin(asset, module) for module in re.findall(r'from "(\.[^"]+)"', text)]
    return len(page) + sum(map(len, bodies.values()))


def peak_memory(server):
    """With what the spawner, and the child that draws pages, no longer share with it."""

    def megabytes(pid, file, field):
        return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/{file}").read_text())[1]) / 1024

    def children_of(pid):
        return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()

    (spawner,) = children_of(server.pid)
    private = sum(megabytes(pid, "smaps_rollup", "Private_Dirty") for pid in (spawner, *children_of(spawner)))
    return megabytes(server.pid, "status", "VmHWM") + private


def main(folder):
    startup.open_data(folder, demo=False)
    startup.bring_up_to_date()
    from estandarte.web.models import User

    users = [User.objects.create_user(f"Player {number}") for number in range(PLAYERS)]
    first, middle, last = (seed_league(f"Round {number}", number, users) for number in (1, 10, 20))
    crowd = [middle, *(copy_league(middle, number) for number in range(LEAGUES - 1))]

    command = [Path(sys.executable).with_name("estandarte"), "serve", "--data", folder, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
            players = {user.name: Player(user, port) for user in users}
            player = players[users[0].name]
            _early_weight, weight = (first_load(player, league.url("map")) for league in (first, last))
            # The two leagues take turns, so that a shared machine's slow spells fall on both.
            spells = [(under_load(first, players), under_load(last, players)) for _spell in range(SPELLS)]
            early, late = map(median_and_p95, zip(*spells, strict=True))
            for kind in early:
                (before, slow_before), (after, slow_after) = early[kind], late[kind]
                print(f"{kind}: p95 {slow_before:.0f} ms in round 1, {slow_after:.0f} ms in round 20 (target 100)")
                print(f"  medians {before:.1f} and {after:.1f} ms: {after / before:.2f}x (target 1.5)")
            print(f"first load of the map page in round 20: {weight / 1000:.0f} KB (target 150)")
            for league in crowd:
                for page in ("home", "map", "orders", "round", "standings", "battles"):
                    player.fetch(league.url(page))
                player.fetch(league.url("general", "g1"))
            print(f"peak memory after reading {LEAGUES} leagues in round 10: {peak_memory(server):.0f} MB (target 300)")
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
