"""The files that docs/hosting/server.md shows, so that the tests run those very ones."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/hosting/server.md").read_text()


def block_after(words):
    return re.search(r"```\w+\n(.*?)```", MANUAL[MANUAL.index(words) :], re.DOTALL)[1]
