"""The site's own settings, on a throwaway database file, with nothing slow that only guards real data."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

# Neither the tests nor the processes that they start may find a developer's real site.
for name in [name for name in os.environ if name.startswith(("ESTANDARTE_", "DATABASE_URL", "PG"))]:
    del os.environ[name]

from estandarte.web.settings import *  # noqa: E402, F403
from estandarte.web.settings import DATABASES, STORAGES  # noqa: E402

DATA_DIR = Path(tempfile.mkdtemp(prefix="estandarte-tests-"))
atexit.register(shutil.rmtree, DATA_DIR, ignore_errors=True)

DATABASES["default"]["NAME"] = DATA_DIR / "unused.sqlite3"
DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
DATABASES["default"]["CONN_MAX_AGE"] = 0
DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
if os.environ.get("TEST_DATABASE") == "postgres":
    # conftest.py starts the server, and fills in its HOST.
    DATABASES["default"] = {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": "postgres",
        "USER": "postgres",
        "HOST": str(DATA_DIR),
    }

AUTOMATIC_BACKUPS = False  # their thread cannot see into a test's transaction
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT = None
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True

# Playwright keeps an event loop running in the test's thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
