"""Choosing where notices go, queueing them, and recording that they went."""

from collections.abc import Mapping

from django.db import transaction
from django.utils.translation import gettext as _

from estandarte.formats.discord.markup import Message
from estandarte.formats.discord.webhooks import Reply, Trouble
from estandarte.web import clock, outbox
from estandarte.web.league import notes
from estandarte.web.league.history import RoundHistory
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.models import CalendarFeed, DiscordChannel, Job, League, Notice, ReminderChoice, Seat, User
from estandarte.web.notices import reminders
from estandarte.web.notices.channel import channel_of, channel_version, public_id
from estandarte.web.outbox import Kind
from estandarte.web.push.topics import devices_of
from estandarte.web.rejections import ActionRejected
from estandarte.web.tokens import new_token
from estandarte.web.versions import require_version, version_of


def save_channel(actor: Actor, webhook: str, language: str, site: str, version: str | None = None) -> None:
    """With no `webhook`, the saved one stays."""
    fields: dict[str, object] = {"language": language, "site": site}
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        league = locked.league
        require_version(version, channel_version(channel_of(league)))
        if webhook:
            DiscordChannel.objects.update_or_create(fields | {"webhook": webhook, "not_before": None}, league=league)
            _queue_test_post(locked)
        else:
            DiscordChannel.objects.filter(league=league).update(**fields)


def disconnect_channel(actor: Actor, version: str | None = None) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        if channel := channel_of(locked.league):
            require_version(version, channel_version(channel))
            channel.delete()
            locked.league.notices.filter(user=None, done_at=None).delete()


def send_test_post(actor: Actor) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        _queue_test_post(locked)


def resume_posting(actor: Actor) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        _resume(locked.league)


def discard_post(actor: Actor, post_id: str) -> None:
    with lock_league(actor, Access.DIRECTOR, When.ANY_TIME) as locked:
        for notice in outbox.waiting_posts(locked.league):
            if public_id(notice) == post_id:
                outbox.mark_done(notice)
        dead_ends = (Trouble.GONE, Trouble.CHANNEL_GONE, Trouble.FORUM)  # the next post would fare no better
        if not DiscordChannel.objects.filter(league=locked.league, trouble__in=dead_ends).exists():
            _resume(locked.league)


def _queue_test_post(locked: LockedLeague) -> None:
    if not any(notice.kind == Kind.TEST for notice in outbox.waiting_posts(locked.league)):
        outbox.post(locked.league, Kind.TEST, locked.state.round)
    _resume(locked.league)


def _resume(league: League) -> None:
    DiscordChannel.objects.filter(league=league).update(trouble="", trouble_since=None)
    outbox.schedule_posting(league)


def queue_reminders(job: Job) -> None:
    if league := League.objects.filter(pk=int(job.key)).first():
        with lock_league(Actor.site(league), Access.DIRECTOR, When.ANY_TIME) as locked:
            reminders.queue_due(locked)


def remind_now(actor: Actor) -> None:
    with lock_league(actor, Access.DIRECTOR) as locked:
        if (deadline := reminders.deadline_to_ask_about(locked.state, locked.now)) is None:
            raise ActionRejected(_("There is no deadline to remind them of."))
        if again := reminders.may_ask_again_at(locked.league, locked.now):
            reason = _("They were reminded a short while ago. You can do it again on %(when)s.")
            raise ActionRejected(reason % {"when": locked.voice.moment(again)})
        reminders.queue_asked(locked, deadline)
        notes.add(locked, reminders.ASKED_NOTE, None)


@transaction.atomic
def queue_stall(deadline_job: Job) -> None:
    if league := League.objects.filter(pk=int(deadline_job.key)).first():
        people = {*league.directors.all(), *User.objects.filter(is_administrator=True)}
        for user in people:
            outbox.mail(league, user, Kind.STALL, 0)
        outbox.push(league, devices_of((user.pk for user in people), Kind.STALL), Kind.STALL)


@transaction.atomic
def queue_chronicle(job: Job) -> None:
    league, number = League.objects.filter(pk=job.payload["league"]).first(), job.payload["round"]
    if league is None or not league.chronicles.filter(round=number).exists():
        return
    close = RoundHistory(LeagueViewer(league, None), number).close
    if close and not league.notices.filter(kind=Kind.CHRONICLE, round=number, done_at=None, unsent=[]).exists():
        outbox.post(league, Kind.CHRONICLE, number, sequence=close.sequence)


@transaction.atomic
def record_post(channel: DiscordChannel, notice: Notice, reply: Reply | None, rest: list[Message]) -> None:
    """`reply` is None if there was nothing to say, and `rest` are the notice's messages after the one tried."""
    now = clock.now()
    if reply:
        # A reply from an address that a director has replaced meanwhile says nothing about the new one.
        same = DiscordChannel.objects.filter(pk=channel.pk, webhook=channel.webhook)
        not_before = now + reply.pause if reply.pause else None
        if reply.trouble:
            same.update(trouble=reply.trouble, trouble_since=channel.trouble_since or now, not_before=not_before)
            return
        same.update(trouble="", trouble_since=None, not_before=not_before, delivered_at=now)
    Notice.objects.filter(pk=notice.pk).update(unsent=rest, done_at=None if rest else now)
    outbox.schedule_posting(channel.league)


def reminders_version(choice: ReminderChoice) -> str:
    return version_of(choice.by_mail, choice.by_discord, choice.discord_id)


@transaction.atomic
def choose_reminders(user: User, choices: Mapping[str, object], site: str, version: str | None = None) -> None:
    saved, _is_new = ReminderChoice.objects.select_for_update().get_or_create(user=user)
    require_version(version, reminders_version(saved))
    ReminderChoice.objects.filter(user=user).update(site=site, **choices)


def feed_version(seat: Seat) -> str:
    return version_of(CalendarFeed.objects.filter(seat=seat).values_list("token", flat=True).first())


def renew_feed(actor: Actor, version: str | None = None) -> CalendarFeed:
    """The address is always the player's own, whoever asks for it."""
    with lock_league(actor, Access.PLAYER, When.ANY_TIME) as locked:
        seat = locked.seat_of[actor.general]
        require_version(version, feed_version(seat))
        if seat.user is None:
            raise ActionRejected(_("That faction has no player."))
        return CalendarFeed.objects.update_or_create({"user": seat.user, "token": new_token()}, seat=seat)[0]


def stop_feed(actor: Actor, version: str | None = None) -> None:
    with lock_league(actor, Access.PLAYER, When.ANY_TIME) as locked:
        require_version(version, feed_version(seat := locked.seat_of[actor.general]))
        revoke_feed(seat)


def revoke_feed(seat: Seat) -> None:
    CalendarFeed.objects.filter(seat=seat).delete()


def set_discord_id(user: User, discord_id: str) -> None:
    ReminderChoice.objects.update_or_create({"discord_id": discord_id}, user=user)


def stop_private_notices(user: User) -> None:
    """For an account that a stranger may have held: a mail says more than a rival may know, and could go to them."""
    CalendarFeed.objects.filter(user=user).delete()
    ReminderChoice.objects.filter(user=user).update(by_mail=False)
