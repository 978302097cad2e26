"""What the map costs as a PNG, in round 10 of a league of 26, with the process that draws it."""

import os
import sys
import tempfile
from io import BytesIO
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parent.parent))

from load import PLAYERS, seed_league
from pictures import put_under_the_map
from PIL import Image

from estandarte.campaign.board import Shape
from estandarte.cartography.generate import generate_map, generate_regions
from estandarte.web.hosting import startup
from tests.pictures import landscape

ROUND = 10


def uncached(client, address):
    """Seconds of CPU, and the PNG."""
    from django.core.cache import cache

    from estandarte.web.models import Allowance

    cache.clear()
    Allowance.objects.all().delete()  # the rate limit
    start = sum(os.times()[:4])
    response = client.get(address, headers={"host": "localhost"})
    assert response.status_code == 200, (address, response.status_code)
    return sum(os.times()[:4]) - start, response.content


def report(client, name, address, times=5):
    (first, png), *later = (uncached(client, address) for _ in range(times))
    print(
        f"{name}: {first:.2f} s the first time, then {median(took for took, _png in later):.2f} s; "
        f"{len(png) / 1000:.0f} KB, {Image.open(BytesIO(png)).width} px wide"
    )


def main(folder):
    startup.open_data(folder, demo=False)
    startup.bring_up_to_date()
    from django.test import Client

    from estandarte.web.models import User

    users, client = [User.objects.create_user(f"Player {number}") for number in range(PLAYERS)], Client()
    client.force_login(users[0])
    client.get("/", headers={"host": "localhost"})  # loads the views
    maps = {
        "500 regions": generate_regions(500, PLAYERS, 1),
        "hexagons": generate_map(PLAYERS, 1, Shape.HEX_ROWS_ODD),
        "squares": generate_map(PLAYERS, 1),
    }
    for name, made in maps.items():
        league = seed_league(name, ROUND, users, made)
        report(client, name, league.url("poster_png"))
    report(client, "squares, to print", league.url("poster_png") + "?print", times=2)
    put_under_the_map(league, users[0], landscape((4000, 3000)))
    report(client, "squares over a photo", league.url("poster_png"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
