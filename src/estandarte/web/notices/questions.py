"""What waits for one player's answer, and is told at once by push and by mail, in the same words."""

from collections.abc import Callable
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from estandarte.campaign.postponements import PostponementAsked, may_postpone
from estandarte.narration.campaign.mails import MailText
from estandarte.web import outbox
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import League, Notice, User
from estandarte.web.outbox import Kind
from estandarte.web.push.topics import Push, devices_of


class Question(NamedTuple):
    subject: str
    text: str
    page: str


def ask(league: League, user: User, kind: Kind, round_number: int = 0, number: int = 0) -> None:
    """Asked again, it replaces its push and sends no second mail."""
    outbox.push(league, devices_of([user.pk], kind), kind, round_number, str(number), number=number)
    mailed = league.notices.filter(user=user, device=None, kind=kind, round=round_number, details__number=number)
    if not mailed.exists():
        outbox.mail(league, user, kind, round_number, number=number)


def ask_to_postpone(locked: LockedLeague) -> None:
    for _sequence, _command, events, before in locked.recorded:
        for asked in (event for event in events if isinstance(event, PostponementAsked)):
            opponent = before.battles[asked.battle].opponent_of(asked.general)
            if opponent and (user := locked.seat_of[opponent].user):
                ask(locked.league, user, Kind.POSTPONEMENT, before.round, asked.battle)


def _postponement(viewer: LeagueViewer, notice: Notice) -> Question | None:
    state = viewer.state
    battle = state.battles.get(notice.details["number"]) if notice.round == state.round else None
    if battle is None or viewer.me not in battle.generals or not may_postpone(state, battle):
        return None
    if (asker := battle.postponement_asked_by) in (None, viewer.me):
        return None
    text = _("%(opponent)s asks to postpone your battle") % {"opponent": viewer.voice.general(asker)}
    page = viewer.league.url("battle", notice.round, battle.number) + "#postponement"
    return Question(_("a request to postpone"), f"{text}.", page)


def _next_season(viewer: LeagueViewer, notice: Notice) -> Question | None:
    invitation = viewer.league.return_invitations.filter(user=notice.user, answered=False).first()
    if invitation is None or viewer.league.archived_at:
        return None
    text = _("The club's next season is open, and you are invited back. Are you playing?")
    return Question(_("you are invited back"), text, reverse("return_invitation", args=[invitation.pk]))


# Each gives None once it needs no answer.
_WORDINGS: dict[str, Callable[[LeagueViewer, Notice], Question | None]] = {
    Kind.POSTPONEMENT: _postponement,
    Kind.NEXT_SEASON: _next_season,
}


def as_push(user: User, notice: Notice) -> Push | None:
    league = notice.league
    question = _WORDINGS[notice.kind](LeagueViewer(league, user), notice) if league else None
    return Push(league.name, question.text, question.page) if league and question else None


def as_mail(notice: Notice, viewer: LeagueViewer, site: str) -> MailText | None:
    question = _WORDINGS[notice.kind](viewer, notice)
    return MailText(question.subject, [question.text, site + question.page]) if question else None
