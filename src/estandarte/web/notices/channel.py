"""A league's Discord channel, and whether its director must look at it."""

from collections.abc import Iterator
from datetime import timedelta

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from estandarte.formats.discord.webhooks import STOPPING
from estandarte.web import clock
from estandarte.web.league import todo
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import DiscordChannel, League, Notice
from estandarte.web.versions import version_of

WORRYING = timedelta(hours=1)  # trouble that should pass by itself, and has not


def channel_of(league: League) -> DiscordChannel | None:
    return DiscordChannel.objects.filter(league=league).first()


def needs_a_director(league: League) -> bool:
    channel = channel_of(league)
    if channel is None or channel.trouble_since is None:
        return False
    return channel.trouble in STOPPING or clock.now() - channel.trouble_since >= WORRYING


def failing_delivery(viewer: LeagueViewer) -> Iterator[todo.Task]:
    if viewer.is_director and needs_a_director(viewer.league):
        yield todo.Task(_("Posts are not reaching Discord"), viewer.league.url("discord"), _("See why"))


def channel_version(channel: DiscordChannel | None) -> str:
    return version_of(channel and (channel.webhook, channel.language))


def public_id(notice: Notice) -> str:
    """Not its number: a gap in the numbers would tell a director that a player has had a private mail."""
    return salted_hmac("notice", str(notice.pk)).hexdigest()
