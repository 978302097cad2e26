import pytest

from estandarte.web import settings as site_settings
from estandarte.web.maps import posters
from estandarte.web.models import DiscordChannel
from tests.notices.mail_server import MailServer
from tests.notices.stand_in import Discord


@pytest.fixture
def discord(settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Discord().running() as stand_in:
        settings.WEBHOOK_ORIGINS = [stand_in.origin]
        yield stand_in


@pytest.fixture
def smtp(settings):
    with MailServer().running() as server:
        settings.EMAIL_BACKEND, settings.EMAIL_USE_TLS = site_settings.EMAIL_BACKEND, False
        settings.EMAIL_HOST, settings.EMAIL_PORT = server.server_address
        settings.SENDS_MAIL, settings.DEFAULT_FROM_EMAIL = True, "Liga <liga@club.example>"
        yield server


@pytest.fixture
def quick_pictures(monkeypatch):
    """Drawing a PNG takes a second or so. This leaves the drawing as its SVG, which a test can also read."""
    monkeypatch.setattr(posters, "to_png", lambda svg, *_limits: svg.encode())


@pytest.fixture
def connected(club, discord, quick_pictures):
    """The club, posting in English to the stand-in."""
    DiscordChannel.objects.create(league=club.league, webhook=discord.webhook, language="en", site="http://testserver")
    return club
