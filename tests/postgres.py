"""A real, throwaway PostgreSQL. It listens only on a Unix socket in a folder of its own."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

PGBOUNCER = """
[databases]
* = host={folder}
[pgbouncer]
unix_socket_dir = {folder}
listen_port = 6432
pool_mode = session
auth_type = trust
auth_file = users
"""


def programs():
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    if not debian:
        raise RuntimeError("These tests need PostgreSQL's server. On Debian: sudo apt install postgresql")
    return debian[-1].parent


class Postgres:
    def __init__(self):
        self.programs = programs()
        self.folder = Path(tempfile.mkdtemp(prefix="estandarte-pg-", dir="/tmp"))  # a socket's path must be short
        self.process = None
        self._numbers = count(1)
        self._options = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self.folder, "nobody")
            self._options["user"] = "nobody"

    def __enter__(self):
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        subprocess.run(
            [self.programs / "initdb", *options, "data"], stdout=subprocess.PIPE, check=True, **self._options
        )
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        command = [self.programs / "postgres", "-D", "data", "-k", self.folder, "-h", "", "-F"]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, **self._options)
        self._wait_for(self.process, self.url())

    @contextmanager
    def pooled(self, url):
        """The URL of the same database through a PgBouncer in session mode, with its defaults."""
        (self.folder / "pgbouncer.ini").write_text(PGBOUNCER.format(folder=self.folder))
        (self.folder / "users").write_text('"postgres" ""\n')
        command = [shutil.which("pgbouncer") or "/usr/sbin/pgbouncer", "pgbouncer.ini"]
        with (self.folder / "log").open("a") as log, subprocess.Popen(command, stderr=log, **self._options) as pooler:
            try:
                self._wait_for(pooler, f"{url}&port=6432")
                yield f"{url}&port=6432"
            finally:
                pooler.kill()

    def _wait_for(self, process, url):
        patience = time.monotonic() + 60
        while process.poll() is None and time.monotonic() < patience:
            try:
                return self.connect(url).close()
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(f"{process.args[0]} did not start:\n{self.log}")

    def stop(self):
        self.process.send_signal(signal.SIGINT)  # drops every connection
        self.process.wait(60)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def url(self, name="postgres"):
        return f"postgresql://postgres@/{name}?host={self.folder}"

    def connect(self, url=None):
        return psycopg.connect(url or self.url(), autocommit=True)

    def new_database(self, like=None):
        """An empty one, or a copy of the one at the URL `like`."""
        template = urlsplit(like).path[1:] if like else "template1"
        name = f"club_{next(self._numbers)}"
        with self.connect() as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)
