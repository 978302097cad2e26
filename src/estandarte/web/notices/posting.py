"""Sending a league's posts to Discord, oldest first. Nothing is marked done until Discord has taken it."""

from datetime import timedelta

from estandarte.formats.discord import markup
from estandarte.formats.discord.webhooks import STOPPING
from estandarte.web import clock, jobs, outbox
from estandarte.web.league.wording import worded_for
from estandarte.web.models import DiscordChannel, Job
from estandarte.web.notices import actions, discord_client, posts

LEASE = timedelta(minutes=3)  # drawing the map, and waiting for Discord


def send_next(job: Job) -> None:
    """One message a run, so that no league keeps the others waiting."""
    channel = DiscordChannel.objects.select_related("league__game").filter(league=int(job.key)).first()
    if channel is None or channel.trouble in STOPPING:
        return
    if (notice := channel.league.notices.filter(user=None, done_at=None).first()) is None:
        return
    if channel.not_before and clock.now() < channel.not_before < clock.now() + clock.MOST_DRIFT:
        raise jobs.Retry(channel.not_before)
    site, messages, picture = outbox.site_address(channel.site), notice.unsent, None
    if not messages:
        with worded_for(channel.league.shape, channel.language, format_id=channel.league.format):
            if post := posts.compose(notice, site):
                messages, picture = markup.messages(post), post.picture
    reply = discord_client.send(channel.webhook, messages[0], picture, site) if messages else None
    actions.record_post(channel, notice, reply, messages[1:])
    if reply and reply.trouble and reply.trouble not in STOPPING:
        lasted = clock.now() - (channel.trouble_since or clock.now())
        raise jobs.Retry(clock.now() + (reply.pause or min(max(lasted, jobs.FIRST_RETRY), jobs.LONGEST_RETRY)))
