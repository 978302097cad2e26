"""Photograph pages of a running site at phone and desktop width, and print any console error."""

import argparse
import re
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from chromium import launch
from playwright.sync_api import sync_playwright

SCREENS = {390: 720, 1280: 800}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("urls", nargs="+", metavar="URL", help="those after the first may be paths")
    parser.add_argument("--out", type=Path, default=Path("build/screenshots"))
    parser.add_argument("--login", nargs=2, metavar=("NAME", "PASSWORD"))
    parser.add_argument("--seat", metavar="NAME", help="sit down in the demo, as Marta or Dirección")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--language", default="es", choices=["es", "en"])
    given = parser.parse_args()
    scheme = "dark" if given.dark else "light"
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(locale=given.language, color_scheme=scheme)
        page.on("console", lambda message: message.type == "error" and print(f"{page.url}: {message.text}"))
        page.on("pageerror", lambda error: print(f"{page.url}: {error}"))
        if given.login:
            page.goto(urljoin(given.urls[0], "/accounts/sign-in/"))
            page.fill("[name=login]", given.login[0])
            page.fill("[name=password]", given.login[1])
            with page.expect_navigation():
                page.press("[name=password]", "Enter")
            if "/sign-in/" in page.url:
                parser.error("that name and password do not sign in")
        if given.seat:
            page.goto(urljoin(given.urls[0], "/leagues/demo/"))
            with page.expect_navigation():
                page.click(f'button[value="{given.seat}"]')
        for url in given.urls:
            name = "-".join(re.findall(r"\w+", " ".join(urlsplit(url)[2:4])))[:80] or "home"
            for width, height in SCREENS.items():
                page.set_viewport_size({"width": width, "height": height})
                page.goto(urljoin(given.urls[0], url))
                file = given.out / f"{name}-{width}-{scheme}.png"
                page.screenshot(path=file, full_page=True)
                print(file)


if __name__ == "__main__":
    main()
