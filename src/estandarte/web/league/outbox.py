"""Notices waiting to go. Queueing is part of the caller's transaction, and sending is a job in the `notices` lane."""

from datetime import timedelta
from enum import StrEnum

from django.conf import settings
from django.http import HttpRequest

from estandarte.web import clock, jobs
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import DiscordChannel, League, Notice, User

POST_JOB = "league.post"
MAIL_JOB = "league.mail"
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


def mail_members(viewer: LeagueViewer, kind: Kind, **details: str | int) -> None:
    """Queue a mail to each player and director."""
    members = viewer.director_ids | {seat.user_id for seat in viewer.seats if seat.user_id}
    for user in User.objects.filter(pk__in=members).select_related("reminder_choice").order_by("pk"):
        mail(viewer.league, user, kind, viewer.state.round, **details)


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
