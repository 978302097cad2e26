"""What a club's picture costs to read, to refuse and to load. Run from the repository's root."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

import load

from estandarte.web.hosting import startup
from tests.formats.samples import encoded
from tests.pictures import blank_png, landscape

# In a process of its own, so that the peak of memory is this file's alone.
READ = """
import re, sys, time
from pathlib import Path
from estandarte.formats.errors import BadInput
from estandarte.formats.maps.pictures import read_picture

content, start = Path(sys.argv[1]).read_bytes(), time.process_time()
try:
    outcome = {name: f"{len(copy) / 1000:.0f} KB" for name, copy in read_picture(content).copies.items()}
except BadInput as fault:
    outcome = fault
peak = int(re.search(r"VmHWM:\\s+(\\d+)", Path("/proc/self/status").read_text())[1]) / 1024
print(f"{time.process_time() - start:.2f} s, {peak:.0f} MB in all: {outcome}")
"""


def report_reading(folder, detailed):
    largest = detailed.resize((8660, 5770))
    jpeg, webp = encoded(largest, quality=85, progressive=True), encoded(largest, "WEBP", method=0)
    png = blank_png(8660, 5770, colour_type=6)
    files = {
        "a JPEG of 50 megapixels": jpeg,
        "a WebP of 50 megapixels": webp,
        "a transparent PNG of 50 megapixels": png,
        "that JPEG cut short": jpeg[:-1000],
        "that WebP cut short": webp[:-1000],
        "that PNG cut short": png[:-1000],
        "1 x 25,000,000": blank_png(1, 25_000_000),
        "100 megapixels": blank_png(10_000, 10_000),
        "26 MB": bytes(26 * 2**20),
    }
    for name, content in files.items():
        (folder / "upload").write_bytes(content)
        print(f"{name} ({len(content) / 1e6:.1f} MB): ", end="", flush=True)
        subprocess.run([sys.executable, "-c", READ, folder / "upload"], check=True)


def put_under_the_map(league, director, image):
    from estandarte.cartography.layout import FittedGrid
    from estandarte.formats.maps.pictures import read_picture
    from estandarte.web.league.store import board_of
    from estandarte.web.league.viewer import Actor
    from estandarte.web.maps import actions

    actor, picture = Actor(league, director), read_picture(encoded(image, quality=92))
    grid = FittedGrid.covering(board_of(league), picture.size)
    actions.put_picture(actor, actions.keep_picture(actor, picture), grid)


def report_first_load(folder, detailed):
    """All that a phone's browser fetches for the map page in round 10, as it comes over the wire."""
    startup.open_data(folder, demo=False)
    startup.bring_up_to_date()
    from playwright.sync_api import sync_playwright

    from estandarte.web.models import User
    from tools.chromium import launch

    users = [User.objects.create_user(f"Player {number}") for number in range(load.PLAYERS)]
    league = load.seed_league("Picture", 10, users)
    put_under_the_map(league, users[0], detailed)

    command = [Path(sys.executable).with_name("estandarte"), "serve", "--data", folder, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as driver:
        try:
            port = re.search(r":(\d+)/", server.stdout.readline())[1]
            page = launch(driver).new_page(viewport={"width": 390, "height": 720}, device_scale_factor=3)
            page.goto(f"http://127.0.0.1:{port}{league.url('map')}", wait_until="networkidle", timeout=120_000)
            sizes = dict(page.evaluate("performance.getEntries().map(it => [it.name, it.transferSize ?? 0])"))
        finally:
            server.terminate()
    pictures = {name.rpartition("/")[2]: size // 1000 for name, size in sizes.items() if name.endswith(".jpg")}
    print(f"first load of the map page: {sum(sizes.values()) / 1000:.0f} KB, with {pictures}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        photo_like = landscape((4000, 3000))
        report_reading(Path(temporary), photo_like)
        report_first_load(Path(temporary) / "data", photo_like)
