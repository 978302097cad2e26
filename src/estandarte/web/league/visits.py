"""Who is looking at a league, and whether they may."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from datetime import datetime
from enum import StrEnum
from functools import cache, wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.functional import cached_property  # the standard one shares a lock between requests in Python 3.11
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from estandarte.campaign import engine
from estandarte.campaign.calendar import deadline
from estandarte.campaign.draft import Command
from estandarte.campaign.founding import Opening
from estandarte.campaign.state import Battle, General, State
from estandarte.narration.campaign import rulebook
from estandarte.narration.campaign.refusals import explain_refusal
from estandarte.narration.campaign.voice import Voice
from estandarte.refusal import Refusal
from estandarte.web.league import muster
from estandarte.web.league.service import Declined, journal, sitting
from estandarte.web.models import League, Seat, User


class Access(StrEnum):
    READER = "reader"  # anyone, if the league is public
    MEMBER = "member"  # a director, or anyone with a seat or on the waiting list
    PLAYER = "player"  # a general on the map
    DIRECTOR = "director"


@cache
def _rule_titles(_language: str) -> dict[str, str]:
    return rulebook.titles()


class Visit:
    """A league as one person finds it. It needs no request, so the API and the notices can use it too."""

    def __init__(self, league: League, user: User | None) -> None:
        self.league = league
        self.user = user

    @cached_property
    def state(self) -> State:
        """Before the start, the empty map and the rules of the set-up."""
        league = self.league
        if league.game:
            return journal.state(league.game)
        return engine.begin(Opening(muster.board_of(league), muster.rules_of(league), league.time_zone))

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.league.seats.all())

    @cached_property
    def seat_of(self) -> dict[str, Seat]:
        """By general."""
        return {seat.general: seat for seat in self.seats if seat.general}

    @cached_property
    def seat(self) -> Seat | None:
        return next((seat for seat in self.seats if self.user and seat.user_id == self.user.pk), None)

    @property
    def general(self) -> General | None:
        return self.state.generals.get(self.seat.general) if self.seat else None

    @property
    def me(self) -> str:
        """The visitor's general, or an empty string."""
        return self.seat.general if self.seat else ""

    @cached_property
    def director_ids(self) -> set[int]:
        return set(League.directors.through.objects.filter(league=self.league).values_list("user", flat=True))

    @property
    def is_director(self) -> bool:
        return self.user is not None and self.user.pk in self.director_ids

    @property
    def deadline(self) -> datetime | None:
        return deadline(self.state)

    @cached_property
    def voice(self) -> Voice:
        return Voice(self.state, {general: seat.name for general, seat in self.seat_of.items()}, self.me or None)

    def voice_at(self, state: State) -> Voice:
        return Voice(state, self.voice.names, self.voice.listener)

    @cached_property
    def rule_titles(self) -> dict[str, str]:
        return _rule_titles(get_language())

    @cached_property
    def rules_url(self) -> str:
        return self.league.url("rules")

    def has(self, access: Access) -> bool:
        if access is Access.DIRECTOR:
            return self.is_director
        if access is Access.PLAYER:
            return bool(self.me)
        return (access is Access.READER and self.league.public) or self.is_director or self.seat is not None

    def may_rule_on(self, battle: Battle) -> bool:
        return self.may_judge(battle.generals)

    def may_judge(self, generals: Collection[str]) -> bool:
        """A director's own game goes to a co-director who is not in it, where there is one."""
        playing = {self.seat_of[general].user_id for general in generals}
        return self.is_director and (self.me not in generals or self.director_ids <= playing)

    def explain(self, refusal: Refusal) -> str:
        return self.with_rule(explain_refusal(refusal, self.voice), refusal.rule)

    def with_rule(self, text: str, rule: str) -> str:
        if rule not in self.rule_titles:
            return text
        citation = _("House ruling: %(title)s") if rule.startswith("H-") else _("Rule %(id)s: %(title)s")
        return f"{text} ({citation % {'id': rule, 'title': self.rule_titles[rule]}})"

    def page(self, request: HttpRequest, template: str, status: int = 200, **context: object) -> HttpResponse:
        shared = {"visit": self, "league": self.league, "state": self.state}
        return render(request, template, shared | context, status=status)

    @contextmanager
    def attempt(self, request: HttpRequest, done: str = "") -> Iterator["Attempt"]:
        """Tell the visitor how a change went. Open the transaction inside this, so that a refusal undoes it."""
        attempt = Attempt()
        try:
            yield attempt
        except Refusal as refusal:
            messages.error(request, self.explain(refusal))
        except Declined as declined:
            messages.error(request, str(declined))
        else:
            attempt.succeeded = True
            if done:
                messages.success(request, done)

    def submit(self, request: HttpRequest, command: Command, done: str, round_number: int | None = None) -> bool:
        with self.attempt(request, done) as attempt, sitting(self.league, self.user) as table:
            table.require_time(round_number)
            table.submit(command)
        return attempt.succeeded


class Attempt:
    succeeded = False


View = Callable[..., HttpResponseBase]


def league_page(access: Access, *, started: bool = True) -> Callable[[View], View]:
    """Turn `view(request, visit, ...)` into a view of `<slug>`. `started` sends early visitors to the league's home."""

    def guard(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponseBase:
            league = League.objects.filter(slug=slug).select_related("game").first()
            visit = Visit(league, user_of(request)) if league else None
            if visit is None or not visit.has(access):
                return _turn_away(request, visit, access)
            if started and not visit.league.game:
                return redirect(visit.league.url())
            with timezone.override(visit.league.time_zone):
                return view(request, visit, **arguments)

        guarded.access = access  # type: ignore[attr-defined]  # for the test that tries every route
        return guarded

    return guard


def user_of(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def _turn_away(request: HttpRequest, visit: Visit | None, access: Access) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    if visit is None or not visit.has(Access.READER):
        raise Http404  # a members-only league looks like none at all
    if access is Access.DIRECTOR:
        raise PermissionDenied(_("Only the league's directors can do that."))
    raise PermissionDenied(_("Only the league's generals can do that."))
