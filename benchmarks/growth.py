"""How a page's CPU time grows with the season and with the club, with cold caches.

`python benchmarks/growth.py [FOLDER]`. The leagues take minutes to play, and are kept in FOLDER if one is given.
"""

import gc
import sys
import tempfile
from io import BytesIO
from pathlib import Path
from time import process_time

from load import PLAYERS, seed_league

from estandarte.web.hosting import startup

LEAGUES = {"usual": (PLAYERS, 20), "long": (PLAYERS, 200), "large": (10 * PLAYERS, 20)}
PAST_PAGES = ("battle", "chronicle", "replay frame", "round", "log")
TRIES = 3


def league_named(name):
    from estandarte.web.models import League, User

    generals, rounds = LEAGUES[name]
    if found := League.objects.filter(name=name).first():
        return found
    users = [User.objects.create_user(f"{name} {number}") for number in range(generals)]
    return seed_league(name, rounds, users)


def pages_of(league):
    past = LEAGUES[league.name][1] - 1
    plain = ("home", "map", "orders", "battles", "standings", "company", "rules", "renown_chart", "replay")
    for_directors = ("direct", "people", "corrections", "narrative")
    return {page: league.url(page) for page in (*plain, *for_directors)} | {
        "general": league.url("general", "g1"),
        "battle": league.url("battle", past, 1),
        "chronicle": league.url("chronicle", past),
        "replay frame": f"{league.url('replay')}?round={past}&frame",
        "round": league.url("round", past),
        "log": league.url("log", past),
    }


def cold(work):
    """The fewest milliseconds of a few tries. Only templates and what no league changes stay loaded."""
    from django.core.cache import cache

    from estandarte.web.league.store import journal

    remembered = [each for each in gc.get_objects() if type(each).__name__ == "_lru_cache_wrapper"]
    ours = [each for each in remembered if each.__module__.startswith("estandarte") and each.cache_info().maxsize]
    times = []
    for _try in range(TRIES):
        journal.states.forget()
        cache.clear()
        for function in ours:
            function.cache_clear()
        gc.collect()
        start = process_time()
        work()
        times.append(1000 * (process_time() - start))
    return min(times)


def fetching(league, address):
    from django.test import Client

    client = Client(headers={"accept-encoding": "gzip", "host": "localhost"})
    client.force_login(league.directors.get())

    def fetch():
        assert (status := client.get(address).status_code) == 200, (address, status)

    return fetch


def undone(work):
    from django.db import transaction

    def try_it():
        with transaction.atomic():
            work()
            transaction.set_rollback(True)

    return try_it


def changes_of(league):
    from estandarte.web.archives import actions as archives
    from estandarte.web.archives.leagues import export_league

    director, file = league.directors.get(), BytesIO()
    export_league(league, file)

    def import_it():
        archives.save_import(director, archives.read_archive(director, BytesIO(file.getvalue())), pause=False)

    return {"import": undone(import_it), "ledgers.xlsx": fetching(league, league.url("ledgers_sheet", "xlsx"))}


def work_of(league):
    return {page: fetching(league, address) for page, address in pages_of(league).items()} | changes_of(league)


def main(folder):
    startup.open_data(folder, demo=False)
    startup.bring_up_to_date()
    from estandarte.web.league.store import journal

    leagues = {name: league_named(name) for name in LEAGUES}
    for league in leagues.values():
        journal.states.keep_missing(league.game)
    work = {name: work_of(league) for name, league in leagues.items()}
    gc.freeze()  # as `serve` does
    print(f"{'':14}{'round 20':>10}{'round 200':>12}{'260 generals':>14}")
    for job in work["usual"]:
        usual, long, large = (cold(work[name][job]) for name in LEAGUES)
        note = "  (a past round: target 1.5x)" if job in PAST_PAGES else ""
        print(f"{job:14}{usual:7.0f} ms{long / usual:11.1f}x{large / usual:13.1f}x{note}", flush=True)
    print("Targets: a page in 100 ms in round 20, and anything within 12x at ten times the size.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1] if sys.argv[1:] else temporary))
