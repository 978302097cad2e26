"""How the CPU time of each page and correction grows with the season and with the club, with cold caches.

`python benchmarks/growth.py [FOLDER [NAME...]]`. The leagues take minutes to play, and are kept in FOLDER if one is
given. With names, only the rows that contain one of them are measured.
"""

import gc
import random
import re
import sys
import tempfile
from bisect import bisect
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from time import process_time

from load import PLAYERS, seed_league

from estandarte.web.hosting import startup

LEAGUES = {"usual": (PLAYERS, 20), "long": (PLAYERS, 200), "large": (10 * PLAYERS, 20)}
PAST_PAGES = re.compile(r"(battles|rounds|chronicle|log)/<round>/(<number>/)?($|\?)|.*frame")
LATE_ROUND = 10
TRIES = 3
# posters.py times the PNG, with the process that draws it.
NOT_HERE = {"map.png"}
BATTLE = "battles/<round>/<number>/"
QUERIES = (
    *("chronicle/replay/?round=<round>&frame", "log/?decisions", "rounds/<round>/?generals"),
    *("rounds/<round>/?part=generals", "rounds/<round>/?part&map=report-map", "rounds/<round>/?map=report-map"),
    *(f"{BATTLE}?part&map=battle-map", f"{BATTLE}?map=battle-map"),
    *("chronicle/<round>/?part", "log/<round>/?part"),
)
# These say more, or answer only, once the round's orders are resolved.
IN_BATTLES = (
    *("", "map/", "battles/", "rounds/", "log/", "standings/", "share/", "tv/", "direct/", "direct/close/"),
    *("direct/pairings/", "direct/pairings/?suggest", BATTLE, "battles/<round>/<number>/sheet/"),
    *("direct/close/?part&map=map-after", "direct/close/?map=map-after"),
    *("battles/<round>/<number>/report/", "battles/<round>/<number>/lists/<general>/"),
)


def league_named(name):
    from estandarte.web.models import League, User

    generals, rounds = LEAGUES[name]
    if found := League.objects.filter(name=name).first():
        return found
    users = [User.objects.create_user(f"{name} {number}") for number in range(generals)]
    return seed_league(name, rounds, users)


def journal_sizes(league):
    """Its bytes up to each entry."""
    return list(accumulate(map(len, league.game.entries.order_by("sequence").values_list("body", flat=True))))


def routes():
    """Every route under a league's address, such as `log/<round>/`."""
    from django.urls import get_resolver

    def walk(patterns, prefix):
        for each in patterns:
            if hasattr(each, "url_patterns"):
                yield from walk(each.url_patterns, prefix + str(each.pattern))
            else:
                yield prefix + str(each.pattern)

    for route in walk(get_resolver().url_patterns, ""):
        if (own := route.removeprefix("leagues/<slug:slug>/")) != route:
            own = re.sub(r"<\w+:(\w+)>", r"<\1>", own).replace("<round_number>", "<round>")
            own = own.replace("heroes/<key>", "heroes/<hero>").replace("items/<key>", "items/<item>")
            sheet = re.match(r"\^(\w+)", own)
            yield from [f"{sheet[1]}.csv", f"{sheet[1]}.xlsx"] if sheet else {own} - NOT_HERE


class Director:
    """The league's director, who plays the general `g1`."""

    def __init__(self, league):
        from django.test import Client

        self.league, self.user = league, league.directors.get()
        self.client = Client(headers={"accept-encoding": "gzip", "host": "localhost"})
        self.client.force_login(self.user)

    def battles(self, round_number):
        from estandarte.web.league.history import RoundHistory
        from estandarte.web.league.viewer import LeagueViewer

        return RoundHistory(LeagueViewer(self.league, self.user), round_number).battles

    def samples(self, route, round_number):
        """A value for each part of a route. A battle's own page has a map, and its forms are for its players."""
        from estandarte.web.league.store import journal

        state, battles = journal.state(self.league.game), self.battles(round_number)
        fitting = (each for each in battles if (each.place if route.split("?")[0] == BATTLE else "g1" in each.generals))
        return {
            "round": round_number,
            "number": next(fitting).number if "<round>/<number>" in route else 1,
            "general": "g1",
            "hero": next(iter(state.companies["g1"].fighters), ""),
            "item": next(iter(state.items), ""),
            "seat_id": self.league.seats.get(general="g2").pk,
            "square": state.generals["g1"].home,
            "kind": "squares",
            "topic": "calendar",
            "table": "banners",
            "rule": "H-reports",
        }

    def pages(self, routes, round_number):
        """Those that answer here. The rest take only a POST, or belong to another kind of league or another moment."""
        found = {}
        for route in routes:
            samples = defaultdict(lambda: 1, self.samples(route, round_number))
            address = self.league.url() + re.sub(r"<(\w+)>", r"{\1}", route).format_map(samples)
            forget_everything()
            if self.client.get(address).status_code == 200:
                found[route] = self.asking(self.client.get, address)
        return found

    def asking(self, method, *arguments, status=200):
        def ask():
            response = method(*arguments)
            assert response.status_code == status, (arguments, response.status_code)
            response.getvalue()

        return ask

    def correcting(self, name, round_number):
        """Give a battle to its loser: the preview, and then its form."""
        battle = next(
            each
            for each in self.battles(round_number)
            if each.result.played and each.result.winner and len(each.generals) == 2 and "g1" not in each.generals
        )
        address = self.league.url("correct", round_number, battle.number)
        form = {"result": f"won {battle.opponent_of(battle.result.winner)}", "note": "It was the other way round"}
        preview = self.client.post(address, form, headers={"accept-encoding": ""}).content.decode()
        confirmed = form | {"confirm": "yes", "version": re.search(r'name="version" value="([^"]*)"', preview)[1]}
        return {
            f"{name}: preview": self.asking(self.client.post, address, form),
            f"{name}: apply": rolled_back()(self.asking(self.client.post, address, confirmed, status=302)),
        }

    def importing(self):
        """Late rounds are fuller, so the second row cuts a journal where it is ten times as large as round 20's."""
        from estandarte.web.archives import actions
        from estandarte.web.archives.leagues import export_league

        @rolled_back()
        def import_it(file):
            actions.save_import(self.user, actions.read_archive(self.user, BytesIO(file.getvalue())), pause=False)

        export_league(self.league, whole := BytesIO())
        sizes, usual = journal_sizes(self.league), journal_sizes(league_named("usual"))[-1]
        print(f"The {self.league.name} league's journal is {sizes[-1] / usual:.1f}x as many bytes", file=sys.stderr)
        with rolled_back():
            self.league.game.entries.filter(sequence__gte=bisect(sizes, 10 * usual)).delete()
            export_league(self.league, cut := BytesIO())
        return {"import": partial(import_it, whole), "import, cut at ten times the bytes": partial(import_it, cut)}

    def work_before_orders(self, is_wanted):
        past = LEAGUES[self.league.name][1] - 1
        work = self.pages(filter(is_wanted, (*routes(), *QUERIES)), past)
        for name, round_number in {"last close": past, "late result": LATE_ROUND}.items():
            work |= self.correcting(name, round_number) if is_wanted(name) else {}
        return work | (self.importing() if is_wanted("import") else {})

    def work_in_battles(self, is_wanted):
        """This resolves the round's orders."""
        from django.test import override_settings

        from estandarte.web.demo.actions import play_for
        from estandarte.web.directing.actions import advance
        from estandarte.web.league.viewer import Actor

        if not (wanted := [route for route in IN_BATTLES if is_wanted(f"in battles: {route}")]):
            return {}
        site, present = Actor.site(self.league), LEAGUES[self.league.name][1]
        with override_settings(AUTOMATIC_BACKUPS=False):
            play_for(site, [seat.general for seat in self.league.seats.all()], random.Random(1))
            advance(site)
        pages = self.pages(wanted, present)
        return {f"in battles: {route}": work for route, work in pages.items()}


@contextmanager
def rolled_back():
    from django.db import transaction

    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def forget_everything():
    """Only templates and what no league changes stay loaded."""
    from django.core.cache import cache

    from estandarte.web.league.store import journal

    journal.states.forget()
    cache.clear()
    for function in REMEMBERING:
        function.cache_clear()
    gc.collect()


def cold(work):
    forget_everything()
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def measure(work):
    """Each row is the fewest milliseconds of a few tries, at which the three leagues take turns."""
    for job in work[0]:
        if not all(job in each for each in work):
            print(f"{job:52} does not answer in all three leagues")
            continue
        tries = [[cold(each[job]) for each in work] for _try in range(TRIES)]
        usual, long, large = map(min, zip(*tries, strict=True))
        note = "  (a past round: target 1.5x)" if PAST_PAGES.match(job) else ""
        print(f"{job or '(home)':52}{usual:7.0f} ms{long / usual:11.1f}x{large / usual:13.1f}x{note}", flush=True)


REMEMBERING = []


def open_leagues(folder):
    startup.open_data(folder, demo=False)
    startup.bring_up_to_date()
    from estandarte.web.league.store import journal

    directors = [Director(league_named(name)) for name in LEAGUES]
    for director in directors:
        journal.states.keep_missing(director.league.game)
        director.client.get(director.league.url())  # which imports every view
    caches = [each for each in gc.get_objects() if type(each).__name__ == "_lru_cache_wrapper"]
    REMEMBERING.extend(
        each for each in caches if each.__module__.startswith("estandarte") and each.cache_info().maxsize
    )
    journal.states.forget()
    gc.collect()
    gc.freeze()  # as `serve` does
    return directors


def main(folder, names):
    def is_wanted(job):
        return not names or any(name in job for name in names)

    directors = open_leagues(folder)
    print(f"{'':52}{'round 20':>10}{'round 200':>12}{'260 generals':>14}")
    measure([director.work_before_orders(is_wanted) for director in directors])
    with rolled_back():
        measure([director.work_in_battles(is_wanted) for director in directors])
    print("Targets: a page in 100 ms in round 20, and anything within 12x at ten times the size.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1] if sys.argv[1:] else temporary), sys.argv[2:])
