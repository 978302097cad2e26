"""WebKit, the engine of every browser on an iPhone: Debian's build, driven over WebDriver on a virtual display."""

import base64
import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection

from django.conf import settings
from django.test import Client

PATIENCE_S = 30
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for a reference to one
NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; }"  # or the window cannot be as narrow as a phone

# The middle of the smallest visible match, and whether a finger there would land on it.
SPOT = """
const [selector, text] = arguments;
const textOf = (element) => element.innerText ?? ""; // a drawing has none
const shown = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
const matches = shown.filter((element) => textOf(element).includes(text));
const [found] = matches.sort((one, other) => textOf(one).length - textOf(other).length);
if (!found || document.readyState !== "complete") return null;
const box = found.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
return { x, y, isInReach: found.contains(document.elementFromPoint(x, y)) };
"""


class WebDriverError(Exception):
    pass


def eventually(attempt, wanted):
    """The first true answer. A page that is loading, like a driver that is starting, may fail to give one."""
    give_up, last = time.monotonic() + PATIENCE_S, None
    while time.monotonic() < give_up:
        try:
            if last := attempt():
                return last
        except (ConnectionError, WebDriverError) as error:
            last = error
        time.sleep(0.1)
    raise AssertionError(f"never came: {wanted} (last answer: {last!r})")


class WebKit:
    """One window. It never scrolls by itself, so what a test presses is in view."""

    def __init__(self, port, site):
        self.port, self.site, self.session = port, site, ""
        eventually(lambda: self.call("GET", "/status"), "WebKitWebDriver")
        self.session = "/session/" + self.call("POST", "/session", capabilities={})["sessionId"]

    def call(self, method, path, **body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=2 * PATIENCE_S)
        try:
            connection.request(method, self.session + path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        if response.status != 200:
            raise WebDriverError(value)
        return value

    def run(self, script, *arguments):
        """The script is a function's body."""
        return self.call("POST", "/execute/sync", script=script, args=arguments)

    def goto(self, path):
        self.call("POST", "/url", url=self.site + path)

    def resize(self, width, height):
        """The size of the page, without the window's own bars."""
        extra_width, extra_height = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.call("POST", "/window/rect", width=width + extra_width, height=height + extra_height)
        eventually(lambda: self.run("return [innerWidth, innerHeight]") == [width, height], f"{width} x {height}")

    def sign_in(self, user, language="es"):
        client = Client()
        client.force_login(user)
        # Cookies are set on their own site. A page would start the service worker, which may then miss the next one.
        self.goto("/healthz")
        self.call("DELETE", "/cookie")
        session = settings.SESSION_COOKIE_NAME
        for name, value in ((session, client.cookies[session].value), (settings.LANGUAGE_COOKIE_NAME, language)):
            self.call("POST", "/cookie", cookie={"name": name, "value": value, "path": "/"})

    def wait_for(self, text="", selector="body *"):
        return eventually(lambda: self.run(SPOT, selector, text), f"{selector} with {text!r}")

    def press(self, text="", selector="a, button, label, summary"):
        eventually(lambda: self.wait_for(text, selector)["isInReach"], f"{text or selector}, in view and uncovered")
        spot = self.wait_for(text, selector)
        self.tap(spot["x"], spot["y"])

    def tap(self, x, y):
        """With the mouse: this build has no touch screen."""
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.call("POST", "/actions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])

    def type(self, selector, text):
        element = self.call("POST", "/element", using="css selector", value=selector)[ELEMENT]
        self.call("POST", f"/element/{element}/value", text=text)

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("GET", "/screenshot")))


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def open_webkit(site, home):
    (home / "gtk-3.0").mkdir()
    (home / "gtk-3.0" / "gtk.css").write_text(NARROW_TOOLBAR)
    with ExitStack() as stack, socket.socket() as probe:
        screen = stack.enter_context(
            running("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", stdout=subprocess.PIPE, text=True)
        )
        environment = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "HOME": str(home),
            "XDG_CONFIG_HOME": str(home),
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no graphics card
        }
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        stack.enter_context(running("WebKitWebDriver", f"--port={port}", env=environment, stdout=subprocess.DEVNULL))
        window = WebKit(port, site)
        stack.callback(window.call, "DELETE", "")
        yield window
