"""A player's calendar: deadlines and agreed battles, at an address that needs no sign-in."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.contrib import messages
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from icalendar import Calendar, Event, vText

from estandarte.web import clock
from estandarte.web.battles import dates
from estandarte.web.battles.tasks import may_flee
from estandarte.web.league import outbox
from estandarte.web.league.pages import league_page
from estandarte.web.league.permissions import Access
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import CalendarFeed
from estandarte.web.notices import reminders
from estandarte.web.tokens import new_token

GAME_LENGTH = timedelta(hours=3)
REFRESH = timedelta(hours=4)

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


@require_safe
def feed(request: HttpRequest, token: str) -> HttpResponse:
    held = CalendarFeed.objects.filter(seat__user=F("user"), user__is_active=True)
    found = get_object_or_404(held.select_related("user", "seat__league__game"), token=token)
    with translation.override(found.user.language or settings.LANGUAGE_CODE):
        made = calendar(LeagueViewer(found.seat.league, found.user), outbox.site_address(outbox.origin_of(request)))
    return HttpResponse(made.to_ical(), "text/calendar; charset=utf-8", headers={"X-Robots-Tag": "noindex"})


@require_POST
@league_page(Access.PLAYER)
def renew(request: HttpRequest, viewer: LeagueViewer) -> HttpResponse:
    if "stop" in request.POST:
        CalendarFeed.objects.filter(seat=viewer.seat).delete()
        messages.success(request, _("That calendar address no longer works."))
    else:
        CalendarFeed.objects.update_or_create({"user": viewer.user, "token": new_token()}, seat=viewer.seat)
        messages.success(request, _("Your calendar has a new address. Any earlier one no longer works."))
    return redirect(reverse("account") + "#calendars")


def calendar(viewer: LeagueViewer, site: str) -> Calendar:
    made = Calendar()
    made.add("version", "2.0")
    made.add("prodid", "-//Estandarte//League//EN")
    for name in ("name", "x-wr-calname"):
        made.add(name, vText(_text(viewer.league.name)))  # of unknown properties, icalendar escapes nothing
    made.add("refresh-interval", REFRESH, parameters={"VALUE": "DURATION"})
    for event in (*_deadlines(viewer, site), *_battles(viewer, site)):
        made.add_component(event)
    return made


def _deadlines(viewer: LeagueViewer, site: str) -> Iterator[Event]:
    league, state = viewer.league, viewer.state
    charged = any(may_flee(viewer, battle) for battle in state.battles.values())
    for deadline in reminders.coming(state):
        if deadline.stage != "flight" or charged:
            summary = f"{deadline.title} · " + _("Round %(round)s") % {"round": state.round}
            event = _event(viewer, f"{state.round}-{deadline.stage}", summary, deadline.due, site + league.url())
            # A deadline only ever moves later, so its distance from the league's birth numbers its versions.
            event.add("sequence", max((deadline.due - league.created_at) // timedelta(hours=1), 0))
            event.add("transp", "TRANSPARENT")
            yield event


def _battles(viewer: LeagueViewer, site: str) -> Iterator[Event]:
    for date in dates.agreed_dates(viewer):
        assert date.start is not None
        opponent = next((general for general in date.generals.split() if general != viewer.me), None)
        summary = _("Battle against %(opponent)s") % {"opponent": viewer.voice.general(opponent)}
        link = site + viewer.league.url("battle", date.round, date.battle)
        event = _event(viewer, f"{date.round}-battle-{date.battle}", summary, date.start, link)
        event.add("dtend", (date.start + GAME_LENGTH).astimezone(UTC))
        event.add("sequence", date.revision)
        if date.place:
            event.add("location", _text(date.place))
        yield event


def _event(viewer: LeagueViewer, name: str, summary: str, start: datetime, link: str) -> Event:
    league, event = viewer.league, Event()
    event.add("uid", f"{name}.{league.slug}.{int(league.created_at.timestamp())}@estandarte")
    event.add("dtstamp", clock.now())
    event.add("dtstart", start.astimezone(UTC))
    event.add("summary", _text(f"{summary} · {league.name}"))
    event.add("url", link)
    event.add("description", link)  # some calendars read this as HTML, so no user's words go in it
    return event


def _text(words: str) -> str:
    """icalendar escapes all else, but takes a backslash and an N for a line break."""
    return _CONTROLS.sub(" ", words).replace("\\N", "\\\u200bN")
