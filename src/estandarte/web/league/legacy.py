"""What features that have no actions yet still use. It goes when the last of them has."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from django.contrib import messages
from django.http import HttpRequest

from estandarte.campaign.draft import Command
from estandarte.refusal import Refusal
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.lock import When, lock_league
from estandarte.web.league.locked import LockedLeague
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import Actor, LeagueViewer
from estandarte.web.models import League, User
from estandarte.web.rejections import ActionRejected


def sitting(league: League, user: User | None = None) -> AbstractContextManager[LockedLeague]:
    return lock_league(Actor(league, user), Access.ANYONE, When.ANY_TIME)


class Attempt:
    succeeded = False


@contextmanager
def attempting(viewer: LeagueViewer, request: HttpRequest, done: str = "") -> Iterator[Attempt]:
    attempt = Attempt()
    try:
        yield attempt
    except Refusal as refusal:
        messages.error(request, str(rejection_of(refusal, viewer.voice)))
    except ActionRejected as declined:
        messages.error(request, str(declined))
    else:
        attempt.succeeded = True
        if done:
            messages.success(request, done)


def submit_command(
    viewer: LeagueViewer, request: HttpRequest, command: Command, done: str, round_number: int | None = None
) -> bool:
    with attempting(viewer, request, done) as attempt, sitting(viewer.league, viewer.user) as table:
        table.require_time(round_number)
        table.submit(command)
    return attempt.succeeded
