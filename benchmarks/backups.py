"""Time the automatic backups when 50 leagues in mid-season, with photos, share one deadline."""

import hashlib
import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from load import LEAGUES, PLAYERS, copy_league, seed_league

from estandarte.web.hosting import startup

ROUND = 10
PHOTOS = 20  # in each league
PHOTO_BYTES = 300_000


def add_photos(league, count):
    seat = league.seats.first()
    for _ in range(count):
        image = os.urandom(PHOTO_BYTES)
        sizes = {"image": image, "thumbnail": image[: PHOTO_BYTES // 12], "width": 1600, "height": 1200}
        league.photos.create(round=1, battle=1, seat=seat, digest=hashlib.sha256(image).hexdigest(), **sizes)


@contextmanager
def timed(what):
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    print(f"{what}: {time.process_time() - cpu:.1f} s of CPU, {time.perf_counter() - wall:.1f} s in all", flush=True)


def megabytes(files):
    return f"{sum(file.stat().st_size for file in files) / 1e6:.0f} MB"


def main(folder):
    startup.open_data(folder, demo=True)  # never a real database
    from estandarte.web.backups import actions, automatic, reading, retention, saving, verifying
    from estandarte.web.models import User

    automatic.migrate()
    first = seed_league("Liga", ROUND, [User.objects.create_user(f"Player {number}") for number in range(PLAYERS)])
    leagues = [first, *(copy_league(first, number) for number in range(1, LEAGUES))]
    for league in leagues:
        add_photos(league, PHOTOS)
    print(f"{LEAGUES} leagues in round {ROUND}, {PHOTOS} photos each: {megabytes(folder.glob('*.sqlite3'))}")
    for step, photos in (("resolution", "all new"), ("close", "already stored")):
        with timed(f"A backup of each league, photos {photos}"):
            for league in leagues:
                retention.add(f"round-{ROUND}-{step}", league)
                retention.trim(league)
    print(f"One backup of each league, less photos: {megabytes(retention.folder().glob('*-close.zip'))}")
    with timed("backup"):
        saving.save(folder / "all.zip")
    with timed("restore"), reading.opened(folder / "all.zip") as backup:
        actions.restore(backup)
    with timed("verify"):
        verifying.verify()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
