"""Starting the browser that the tests and the screenshots use."""

import shutil

from playwright.sync_api import Browser, Playwright

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# A test's page lives for a second or two, so optimising its scripts or emulating a GPU for it costs more than it saves.
SHORT_LIVED = ["--disable-gpu", "--js-flags=--no-opt --no-maglev --single-threaded-gc"]
WHOLE = ("chromium", "chromium-browser", "google-chrome")
SHELL = "chromium-headless-shell"  # the same engine with no windows or menus, for a third of the CPU


def launch(playwright: Playwright, *flags: str, back_forward_cache: bool = False) -> Browser:
    """The Chromium in PATH, or else Playwright's own. Playwright turns off the cache that people's browsers have."""
    installed = filter(None, map(shutil.which, WHOLE if back_forward_cache else (SHELL, *WHOLE)))
    left_out = ["--disable-back-forward-cache"] if back_forward_cache else []
    program = next(installed, None)
    return playwright.chromium.launch(executable_path=program, args=[*QUIET, *flags], ignore_default_args=left_out)
