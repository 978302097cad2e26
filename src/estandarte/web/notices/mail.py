"""Mail to one player, in their language. It is plain text, and never says what an order is."""

import logging
from datetime import datetime
from email.utils import make_msgid
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import dateformat
from django.utils.translation import gettext as _

from estandarte.campaign.round_events import RULE, EventAnnounced, EventWithdrawn
from estandarte.campaign.state import Phase
from estandarte.formats.markdown import to_text
from estandarte.narration.campaign import mails
from estandarte.narration.campaign.round_events import describe_event_change
from estandarte.web import outbox
from estandarte.web.league.permissions import Access, has_access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.league.wording import worded_for
from estandarte.web.models import Job, League, Notice, User
from estandarte.web.notices import questions, reminders, smtp
from estandarte.web.outbox import Kind
from estandarte.web.rejections import ActionRejected, NotAllowed

log = logging.getLogger(__name__)


def send(job: Job) -> None:
    """A failure that may pass raises, so the job is tried again for as long as there is something to say."""
    waiting = Notice.objects.filter(pk=int(job.key), done_at=None)
    if (notice := waiting.select_related("league__game", "user").first()) is None:
        return
    if notice.league and notice.user and outbox.takes_mail(notice.user):
        with worded_for(
            notice.league.shape, notice.user.language or settings.LANGUAGE_CODE, format_id=notice.league.format
        ):
            message = _compose(notice, notice.league, notice.user)
        try:
            if message:
                message.send()
        except OSError as error:
            if not smtp.is_hopeless(error):
                raise
            log.warning("The mail to account %s is refused for good: %s", notice.user_id, smtp.describe(error))
    outbox.mark_done(notice)


def send_test(user: User) -> None:
    """To the administrator's own address, and at once, so that they see what the server answers."""
    if not user.is_administrator:
        raise NotAllowed(_("Only the site’s administrator can open this page."))
    if not settings.SENDS_MAIL:
        raise ActionRejected(_("This site has no mail server."))
    if not user.email:
        raise ActionRejected(_("Save your own e-mail address first: the test goes to it."))
    try:
        _message(user, _("A test from Estandarte"), _("The site’s mail works.")).send()
    except OSError as error:
        raise ActionRejected(_("The mail was not sent: %(cause)s") % {"cause": smtp.describe(error)}) from None


def _message(user: User, subject: str, body: str) -> EmailMessage:
    headers = {"Auto-Submitted": "auto-generated", "Message-ID": make_msgid(domain=smtp.own_domain())}
    return EmailMessage(_one_line(subject), body, to=[user.email], headers=headers)


def _compose(notice: Notice, league: League, user: User) -> EmailMessage | None:
    viewer = LeagueViewer(league, user)
    site = outbox.site_address(user.reminder_choice.site)
    wordings = {
        Kind.REMINDER: _reminder,
        Kind.BROKEN_ORDER: _broken_order,
        Kind.STALL: _stall,
        Kind.ANNOUNCEMENT: _announcement,
        Kind.ROUND_EVENT: _round_event,
        Kind.POSTPONEMENT: questions.as_mail,
        Kind.NEXT_SEASON: questions.as_mail,
    }
    if (text := wordings[Kind(notice.kind)](notice, viewer, site)) is None:
        return None
    return _message(user, f"{viewer.league.name}: {text.subject}", text.body(user.name, site + reverse("account")))


def _reminder(notice: Notice, viewer: LeagueViewer, site: str) -> mails.MailText | None:
    deadline = reminders.deadline_of(notice, viewer.state)
    if deadline is None or not (tasks := reminders.pressing(viewer, deadline)):
        return None
    linked = [(_one_line(task.text), site + task.url) for task in tasks]
    return mails.reminder(notice.round, deadline.title, _local(deadline.due, viewer), linked)


def _broken_order(notice: Notice, viewer: LeagueViewer, site: str) -> mails.MailText | None:
    state = viewer.state
    if not (viewer.me and viewer.deadline and (state.round, state.phase) == (notice.round, Phase.ORDERS)):
        return None
    return mails.broken_order(_local(viewer.deadline, viewer), site + viewer.league.url("orders"))


def _stall(_notice: Notice, viewer: LeagueViewer, site: str) -> mails.MailText | None:
    cause = viewer.cause_of_stall
    return mails.stall(cause, site + (viewer.league.url("direct") if viewer.is_director else "/")) if cause else None


def _announcement(notice: Notice, viewer: LeagueViewer, site: str) -> mails.MailText | None:
    item = viewer.league.board_items.filter(number=notice.details["number"]).first()
    if item is None or not has_access(viewer, Access.MEMBER):
        return None
    text, links = to_text(item.text, site)
    return mails.announcement(item.title, text, links, site + viewer.league.url("board_item", item.number))


def _round_event(notice: Notice, viewer: LeagueViewer, site: str) -> mails.MailText | None:
    event = viewer.state.round_events.get(notice.details["number"])
    if event is None or event.withdrawn != bool(notice.details["withdrawn"]) or not has_access(viewer, Access.MEMBER):
        return None
    change = EventWithdrawn(event, rule=RULE) if event.withdrawn else EventAnnounced(event, rule=RULE)
    news = describe_event_change(change, viewer.voice)
    return mails.round_event(event.title, news, site + viewer.league.url("notice_board"))


def _local(moment: datetime, viewer: LeagueViewer) -> str:
    # Translators: a Django date format.
    return dateformat.format(moment.astimezone(ZoneInfo(viewer.league.time_zone)), _("l j F, H:i"))


def _one_line(text: str) -> str:
    return " ".join(text.split())
