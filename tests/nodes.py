"""The `estandarte` command as a real process, and a visitor who reaches it over HTTP."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import requests

COMMAND = Path(sys.executable).with_name("estandarte")
KEY = "a-secret-key-that-the-nodes-of-a-test-share-0123456789"
PATIENCE = 120


def run(*arguments, **environment):
    """A command that ends by itself."""
    command = [COMMAND, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=PATIENCE)


def wait_until(look):
    """Whatever `look` first gives that is true."""
    give_up = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < give_up, "waited in vain"
        time.sleep(0.05)
    return found


class Node:
    """`estandarte serve` on a data folder and a free port. Nodes on PostgreSQL need ESTANDARTE_SECRET_KEY=KEY."""

    def __init__(self, data, *arguments, command=(COMMAND,), cwd=None, **environment):
        self.data, self.output = data, ""
        self.process = subprocess.Popen(
            [*command, "serve", "--port", "0", *(["--data", data] if data else []), *map(str, arguments)],
            cwd=cwd,
            env=os.environ | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._settled = threading.Event()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def ready(self):
        """Wait for the greeting. `links` are the addresses in it, and `url` the node's own, with no final slash."""
        self._settled.wait(PATIENCE)
        assert "Ctrl-C" in self.output, self.output
        self.links = re.findall(r"https?://\S+", self.output)
        self.url = next(link for link in self.links if link.startswith("http://")).rstrip("/")
        return self

    @property
    def log(self):
        """What it has printed since the greeting."""
        return self.output.partition("Ctrl-C to stop.\n")[2]

    def stop(self, how=signal.SIGTERM):
        """Send a signal, and give the exit status."""
        self.process.send_signal(how)
        self._reader.join(PATIENCE)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.stop(signal.SIGKILL)

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self.output += line
                if "Ctrl-C" in line:
                    self._settled.set()
        self._settled.set()


class Visitor(requests.Session):
    """A browser's cookies. It speaks English and ignores the machine's proxy settings."""

    def __init__(self):
        super().__init__()
        self.trust_env = False
        self.headers["Accept-Language"] = "en"

    def request(self, *arguments, timeout=PATIENCE, **options):
        return super().request(*arguments, timeout=timeout, **options)

    def submit(self, url, form=None, **options):
        """Post a form, first fetching the page if there is no CSRF cookie yet."""
        if "csrftoken" not in self.cookies:
            self.get(url)
        form = {"csrfmiddlewaretoken": self.cookies["csrftoken"]} | (form or {})
        return self.post(url, form, **options)
