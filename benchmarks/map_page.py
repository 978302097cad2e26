"""The map page's CPU time and weight on each kind of board, in round 10 of a league of 26."""

import gzip
import re
import tempfile
from pathlib import Path
from statistics import median
from time import process_time

from load import PLAYERS, seed_league

from estandarte.campaign.board import Shape
from estandarte.cartography.generate import generate_map, generate_regions
from estandarte.web.hosting import startup

ROUND = 10
REQUESTS = 60


def fetch(client, address):
    """Milliseconds, and the body as sent."""
    start = process_time()
    response = client.get(address, headers={"accept-encoding": "gzip", "host": "localhost"})
    body = response.getvalue()
    assert response.status_code == 200, (address, response.status_code)
    return (process_time() - start) * 1000, body


def weight(client, address):
    """The page, all that it links and all that those import, compressed, less fonts."""
    bodies, waiting = {}, [address]
    for each in waiting:
        if each not in bodies and "woff" not in each:
            body = bodies[each] = fetch(client, each)[1]
            text = (gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body).decode(errors="replace")
            waiting += re.findall(r'(?:src|href)="(/static/[^"#]+|/[^"]+(?<!/map)\.svg)', text)
            waiting += [f"{each.rpartition('/')[0]}/{name}" for name in re.findall(r'from "\./([^"]+)"', text)]
            waiting += [f"/static/{name}" for name in re.findall(r'from "\.\./([^"]+)"', text)]
    return sum(map(len, bodies.values()))


def main(folder):
    startup.open_data(folder, demo=False)
    startup.bring_up_to_date()
    from django.test import Client

    from estandarte.web.models import User

    users = [User.objects.create_user(f"Player {number}") for number in range(PLAYERS)]
    maps = {
        "squares": generate_map(PLAYERS, 1),
        "hexagons": generate_map(PLAYERS, 1, Shape.HEX_ROWS_ODD),
        "500 regions": generate_regions(500, PLAYERS, 1),
    }
    pages = {name: seed_league(name, ROUND, users, made).url("map") for name, made in maps.items()}
    client = Client()
    client.force_login(users[0])
    fetch(client, seed_league("Warm-up", 1, users, generate_map(PLAYERS, 2)).url("map"))  # loads the templates
    # The boards take turns, so that a shared machine's slow spells fall on all of them.
    times = list(zip(*([fetch(client, page)[0] for page in pages.values()] for _ in range(REQUESTS)), strict=True))
    for (name, page), (first, *later) in zip(pages.items(), times, strict=True):
        print(
            f"{name}: {first:.0f} ms the first time, then {median(later):.1f} ms, "
            f"{median(later) / median(times[0][1:]):.2f}x (target 1.3); first load {weight(client, page) / 1000:.0f} KB"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
