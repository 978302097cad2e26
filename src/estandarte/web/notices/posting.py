"""Sending a league's posts to Discord, oldest first. Nothing is marked done until Discord has taken it."""

from datetime import timedelta

from django.db import transaction
from django.utils import translation

from estandarte.web import clock, jobs
from estandarte.web.league import outbox
from estandarte.web.models import DiscordChannel, Job, Notice
from estandarte.web.notices import markup, posts, webhooks
from estandarte.web.notices.webhooks import STOPPING, Answer

LEASE = timedelta(minutes=3)  # drawing the map, and waiting for Discord


def send_next(job: Job) -> None:
    """One message a run, so that no league keeps the others waiting."""
    channel = DiscordChannel.objects.select_related("league__game").filter(league=int(job.key)).first()
    if channel is None or channel.trouble in STOPPING:
        return
    if (notice := channel.league.notices.filter(user=None, done_at=None).first()) is None:
        return
    if channel.not_before and clock.now() < channel.not_before:
        raise jobs.Retry(channel.not_before)
    site, messages, picture = outbox.site_address(channel.site), notice.unsent, None
    if not messages:
        with translation.override(channel.language):
            if post := posts.compose(notice, site):
                messages, picture = markup.messages(post), post.picture
    answer = webhooks.send(channel.webhook, messages[0], picture, site) if messages else None
    with transaction.atomic():
        if answer:
            _note(channel, answer)
        if answer is None or answer.trouble is None:
            rest = messages[1:]
            Notice.objects.filter(pk=notice.pk).update(unsent=rest, done_at=None if rest else clock.now())
            outbox.wake(channel.league)
            return
    if answer.trouble not in STOPPING:
        lasted = clock.now() - (channel.trouble_since or clock.now())
        raise jobs.Retry(clock.now() + (answer.pause or min(max(lasted, jobs.FIRST_RETRY), jobs.LONGEST_RETRY)))


def _note(channel: DiscordChannel, answer: Answer) -> None:
    """An answer from an address that a director has replaced meanwhile says nothing about the new one."""
    now, same = clock.now(), DiscordChannel.objects.filter(pk=channel.pk, webhook=channel.webhook)
    not_before = now + answer.pause if answer.pause else None
    if answer.trouble:
        same.update(trouble=answer.trouble, trouble_since=channel.trouble_since or now, not_before=not_before)
    else:
        same.update(trouble="", trouble_since=None, not_before=not_before, delivered_at=now)
