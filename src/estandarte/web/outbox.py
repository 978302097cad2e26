"""Notices waiting to go to Discord, by mail or as a push.

Each is a row, queued as part of the caller's transaction and sent by a job in the `notices` lane.
"""

from collections.abc import Iterable
from datetime import timedelta
from enum import StrEnum

from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest

from estandarte.web import clock, jobs
from estandarte.web.models import DiscordChannel, League, Notice, PushDevice, User

POST_JOB = "league.post"
MAIL_JOB = "league.mail"
PUSH_JOB = "push.send"
CHRONICLE_JOB = "league.post_chronicle"
TIME_TO_PROOFREAD = timedelta(minutes=10)  # so that fixing a slip does not post a chronicle twice


class Kind(StrEnum):
    """Stored with each notice."""

    TEST = "test"
    START = "start"
    RESOLUTION = "resolution"
    NEWS = "news"
    CLOSE = "close"
    CORRECTION = "correction"
    RETRACTION = "retraction"
    CHRONICLE = "chronicle"
    TEAM_TITLE = "team_title"
    REMINDER = "reminder"
    BROKEN_ORDER = "broken_order"
    STALL = "stall"
    ANNOUNCEMENT = "announcement"
    ROUND_EVENT = "round_event"
    CHALLENGE = "challenge"
    RESULT = "result"
    TURN = "turn"
    POSTPONEMENT = "postponement"
    NEXT_SEASON = "next_season"


def post(league: League, kind: Kind, round_number: int, **details: str | int) -> None:
    """Queue a post, if the league has a channel."""
    if DiscordChannel.objects.filter(league=league).exists():
        Notice.objects.create(league=league, kind=kind, round=round_number, details=details)
        schedule_posting(league)


def schedule_posting(league: League) -> None:
    jobs.schedule(POST_JOB, str(league.pk), clock.now())


def post_chronicle_later(league: League, round_number: int) -> None:
    """Each call puts it off again."""
    payload = {"league": league.pk, "round": round_number}
    jobs.schedule(CHRONICLE_JOB, f"{league.pk}:{round_number}", clock.now() + TIME_TO_PROOFREAD, payload)


def mail(league: League, user: User, kind: Kind, round_number: int, **details: str | int) -> None:
    """Queue a mail, if they have asked for mail and the site can send it."""
    if takes_mail(user):
        notice = Notice.objects.create(league=league, user=user, kind=kind, round=round_number, details=details)
        jobs.schedule(MAIL_JOB, str(notice.pk), notice.queued_at)


def mail_members(league: League, kind: Kind, round_number: int, **details: str | int) -> None:
    """Queue a mail to each player and director."""
    members = User.objects.filter(Q(seats__league=league) | Q(directed_leagues=league)).distinct()
    for user in members.select_related("reminder_choice").order_by("pk"):
        mail(league, user, kind, round_number, **details)


def push(
    league: League | None,
    devices: Iterable[PushDevice],
    kind: Kind,
    round_number: int = 0,
    subject: str = "",
    after: timedelta = timedelta(),
    **details: str | int,
) -> None:
    """Queue a push to each device. It replaces the last of its kind, round and `subject`, here and on the device."""
    about = {"league": league, "kind": kind, "round": round_number, "subject": subject}
    for device in devices:
        device.notices.filter(**about).delete()
        notice = device.notices.create(user_id=device.user_id, details=details, **about)
        jobs.schedule(PUSH_JOB, str(notice.pk), notice.queued_at + after)


def mark_done(notice: Notice) -> None:
    Notice.objects.filter(pk=notice.pk).update(done_at=clock.now(), unsent=[])


def takes_mail(user: User) -> bool:
    choice = getattr(user, "reminder_choice", None)
    return bool(settings.SENDS_MAIL and user.is_active and user.email and choice and choice.by_mail)


def waiting_posts(league: League) -> list[Notice]:
    return list(league.notices.filter(user=None, done_at=None))


def site_address(saved_at: str) -> str:
    """Where links point: the operator's word, or else the address at which somebody asked for the notices."""
    return str(settings.SITE_URL or saved_at)


def origin_of(request: HttpRequest) -> str:
    return request.build_absolute_uri("/").rstrip("/")
