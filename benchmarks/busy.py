"""Saving orders on the real server, while others ask it for all the slow things at once. Linux only.

With `--deleting`, each imported league is also deleted, whose last backup is made under the lock.
"""

import random
import re
import secrets
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import requests
from load import PLAYERS, Player, median_and_p95, seed_league, under_load
from PIL import Image

from estandarte.web.hosting import startup

SPELLS = 5
PHOTOS = 100
PAUSE_SECONDS = 0.5


def slow_errands(site, league, unstarted, administrator):
    """An administrator has no limits, and so can stand for many people."""
    from django.core.cache import cache
    from django.urls import reverse

    headers = {name: value for name, value in administrator.headers.items() if name != "Content-Type"}

    def ask(method, path, **options):
        return requests.request(method, site + path, headers=headers, allow_redirects=False, timeout=300, **options)

    def png():
        cache.clear()
        return ask("GET", league.url("poster_png"))

    def sign_up():
        token, password = secrets.token_hex(16), secrets.token_hex(8)
        form = {"username": f"Guest {token[:8]}", "password1": password}
        form["csrfmiddlewaretoken"] = token
        address = f"{site}/accounts/sign-up/"
        return requests.post(address, form, cookies={"csrftoken": token}, allow_redirects=False, timeout=300)

    def import_league():
        preview = ask("POST", "/import/", files={"archive": ("league.zip", exported)})
        people = ask("POST", "/import/", data={"upload": re.search(r'name="upload" value="(\w+)"', preview.text)[1]})
        if "--deleting" not in sys.argv:
            return people
        slug = people.headers["Location"].split("/")[2]
        return ask("POST", reverse("league:delete_with_backup", args=[slug]), data={"name": league.name})

    exported = ask("GET", league.url("export")).content
    return {
        "PNG": png,
        "export": lambda: ask("GET", league.url("export")),
        "import": import_league,
        "forecast": lambda: ask("POST", unstarted.url("forecast")),
        "sign-up": sign_up,
    }


def add_photos(league):
    from estandarte.formats.photos import read_photo

    noise = Image.frombytes("RGB", (400, 300), random.Random(1).randbytes(400 * 300 * 3)).resize((1600, 1200))
    noise.save(upload := BytesIO(), "JPEG")
    photo, seats = read_photo(upload.getvalue()), list(league.seats.all())
    shared = {"image": photo.web.content, "thumbnail": photo.thumbnail.content, "width": 1600, "height": 1200}
    for number in range(PHOTOS):
        where = {"round": 1 + number // PLAYERS, "battle": 1, "seat": seats[number % PLAYERS]}
        league.photos.create(**where, **shared, digest=sha256(photo.web.content).hexdigest())
    print(f"{PHOTOS} photos, {PHOTOS * len(photo.web.content) >> 20} MB")


def main(folder):
    startup.open_data(folder)
    startup.bring_up_to_date()
    from estandarte.campaign.ruleset import Ruleset
    from estandarte.web.models import League, User
    from estandarte.web.signup import actions as signup

    users = [User.objects.create_user(f"Player {n}", is_administrator=n == 0) for n in range(PLAYERS)]
    league = seed_league("Round 20", 20, users)
    add_photos(league)
    unstarted = signup.create(League(name="Unstarted", places=PLAYERS), users[0], Ruleset(), seed=1)
    command = [Path(sys.executable).with_name("estandarte"), "serve", "--data", folder, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
        players, answers, stop = {user.name: Player(user, port) for user in users}, Counter(), threading.Event()

        def repeat(name, errand):
            while not stop.wait(PAUSE_SECONDS):
                answers[name, errand().status_code] += 1

        with ThreadPoolExecutor(5) as others:
            try:
                errands = slow_errands(f"http://127.0.0.1:{port}", league, unstarted, players[users[0].name])
                running = [others.submit(repeat, *errand) for errand in errands.items()]
                time.sleep(2)
                times = median_and_p95([under_load(league, players) for _spell in range(SPELLS)])
                stop.set()
                for each in running:
                    each.result()
            finally:
                stop.set()
                server.terminate()
    for kind, (middle, slow) in times.items():
        print(f"{kind}: median {middle:.0f} ms, p95 {slow:.0f} ms" + " (target 250)" * kind.startswith("saving"))
    print("meanwhile:", ", ".join(f"{name} {status} x{count}" for (name, status), count in sorted(answers.items())))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
