"""Data folders and databases other than the test run's own, opened in this process or given to a real server."""

import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

from django.contrib.sessions.models import Session
from django.test import Client, override_settings

from estandarte.web import clock
from estandarte.web.backups import databases, schema
from estandarte.web.hosting import environment, startup
from tests.command_line import estandarte
from tests.nodes import KEY, PATIENCE, Visitor

CLOCKED = (sys.executable, Path(__file__).with_name("clocked.py"))


class Site:
    def __init__(self, folder, url=""):
        self.folder, self.file = folder, folder / "estandarte.sqlite3"
        self.environment = {"DATABASE_URL": url, "ESTANDARTE_SECRET_KEY": KEY}
        folder.mkdir(exist_ok=True)

    def copy(self, folder):
        site = Site(folder)
        shutil.copy(self.file, site.file)
        return site

    @contextmanager
    def opened(self):
        """Models, services and test clients all use this site."""
        with (
            patch.dict(os.environ, self.environment),
            override_settings(DATA_DIR=self.folder, SECRET_KEY=KEY),
            databases.using(environment.database(self.folder)),
        ):
            yield self

    def run(self, *arguments):
        """A command, in this process, where Django is already set up."""
        with self.opened(), patch.object(startup, "look_at_data"):
            return estandarte(*arguments, "--data", self.folder)

    def sql(self, statement, *values):
        """As another program would: with no foreign keys, and no Django."""
        with closing(sqlite3.connect(self.file)) as database, database:
            return database.execute(statement, values).fetchall()

    def contents(self, *, without=()):
        with self.opened():
            tables = schema.tables(schema.applied())
            return {
                name: list(table._base_manager.order_by(schema.key(table)).values())
                for name, table in tables.items()
                if name not in without
            }

    def backups(self, pattern="*.zip"):
        return sorted((self.folder / "backups").glob(pattern))

    def set_clock(self, moment):
        """For a server started with `served`."""
        (self.folder.parent / "next-time").write_text(moment.isoformat())
        (self.folder.parent / "next-time").replace(self.folder.parent / "time")

    def served(self, serve):
        return serve(self.folder, command=CLOCKED, CLOCK_FILE=str(self.folder.parent / "time"), **self.environment)


def wait_until(condition, pause=0.05):
    patience = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < patience
        time.sleep(pause)


def client_for(user=None, language="en"):
    client = Client(headers={"accept-language": language})
    if user:
        client.force_login(user)
    return client


def visitor_for(user):
    """Signed in to the site that is open, for its real server."""
    visitor = Visitor()
    for name, value in {"sessionid": client_for(user).cookies["sessionid"].value, "csrftoken": "a" * 32}.items():
        visitor.cookies.set(name, value, domain="127.0.0.1")
    Session.objects.update(expire_date=clock.now() + timedelta(days=1000))  # the site's clock is years ahead
    return visitor
