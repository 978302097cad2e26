"""`estandarte serve` as a real process."""

import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import requests

from tests.conftest import PASSWORD

COMMAND = Path(sys.executable).with_name("estandarte")


def run(*arguments):
    return subprocess.run([COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=120, check=False)


@contextmanager
def serving(folder, *arguments, stop=signal.SIGTERM, **environment):
    """Yield the links that the server prints, and check that it stops cleanly."""
    with subprocess.Popen(
        [COMMAND, "serve", "--port", "0", *arguments],
        cwd=folder,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            greeting = ""
            while "Ctrl-C" not in greeting:
                line = process.stdout.readline()
                assert line, greeting
                greeting += line
            yield re.findall(r"http://\S+", greeting)
            process.send_signal(stop)
            assert (process.communicate(timeout=30)[0], process.returncode) == ("", 0)
        finally:
            process.kill()


def browser():
    session = requests.Session()
    session.trust_env = False
    return session


@pytest.mark.heavy
def test_a_new_site_serves_with_no_set_up_and_keeps_its_people_across_a_restart(tmp_path):
    visitor, data = browser(), tmp_path / "data"
    with serving(tmp_path) as (home, link):
        assert home.startswith("http://127.0.0.1:")
        assert visitor.get(home + "healthz").text == "ok\n"
        assert visitor.get(home, headers={"Host": "stranger.invalid"}).status_code == 400
        style = visitor.get(home + re.search(r'href="/(static/site/site\.\w+\.css)"', visitor.get(link).text)[1])
        assert (style.headers["Content-Encoding"], "immutable" in style.headers["Cache-Control"]) == ("gzip", True)
        assert visitor.get(home + "static/site/" + re.search(r"fonts/[^\"]+", style.text)[0]).content[:4] == b"wOF2"
        form = {"username": "Adela", "password1": PASSWORD, "csrfmiddlewaretoken": visitor.cookies["csrftoken"]}
        assert "Ya administras este sitio" in visitor.post(link, form).text
    assert (data / "secret-key").stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(data / "estandarte.sqlite3")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)

    with serving(tmp_path, stop=signal.SIGINT) as (home,):
        assert "Adela" in visitor.get(home + "accounts/people/").text
        path = run("reset-link", "adela", "--data", data).stdout.split()[-1]
        assert "la cuenta de Adela" in browser().get(home + path[1:]).text


@pytest.mark.heavy
def test_the_demo_opens_no_real_data_and_leaves_nothing(tmp_path):
    with serving(tmp_path, "--demo", TMPDIR=str(tmp_path), DATABASE_URL="nonsense", ESTANDARTE_DATA="real") as links:
        assert "Es una demo" in browser().get(links[0]).text
        assert [path.name.rpartition("-")[0] for path in tmp_path.iterdir()] == ["estandarte-demo"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.heavy
def test_what_cannot_be_served_is_refused_with_the_cause(tmp_path):
    (tmp_path / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refusals = {
            "cannot listen on 127.0.0.1": run("serve", "--port", taken.getsockname()[1], "--data", tmp_path / "a"),
            "--demo never opens real data": run("serve", "--demo", "--data", tmp_path),
            "cannot keep the site's data here": run("serve", "--port", 0, "--data", tmp_path / "file"),
            "no site keeps its data here": run("reset-link", "Adela", "--data", tmp_path / "b"),
        }
    for cause, answer in refusals.items():
        assert (answer.returncode, cause in answer.stderr) == (2, True), answer.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["file"]
