"""What the notices add to other pages."""

from typing import Any

from django import template
from django.template import Context

from estandarte.campaign.state import Battle
from estandarte.web.battles import dates
from estandarte.web.battles.date_views import DateForm
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import CalendarFeed, Seat, User
from estandarte.web.notices import actions, channel
from estandarte.web.notices.forms import RemindersForm

register = template.Library()

register.simple_tag(channel.needs_a_director, name="discord_needs_a_director")
register.simple_tag(actions.feed_version)


@register.simple_tag
def reminder_form(user: User) -> RemindersForm:
    return RemindersForm(user)


@register.simple_tag
def calendar_feeds(user: User) -> list[tuple[Seat, CalendarFeed | None]]:
    feeds = {feed.seat_id: feed for feed in CalendarFeed.objects.filter(user=user)}
    return [(seat, feeds.get(seat.pk)) for seat in user.seats.exclude(general="").select_related("league")]


@register.simple_tag(takes_context=True)
def battle_date(context: Context, battle: Battle) -> dict[str, Any] | None:
    """For a battle that is still to be played, and only to its players and the directors."""
    viewer: LeagueViewer = context["viewer"]
    fighting = viewer.me in battle.generals
    if battle.report or context["round"].close or not (fighting or viewer.is_director):
        return None
    date = dates.date_of(viewer.league, viewer.state.round, battle)
    proposed = dates.is_proposed(date)
    blank = DateForm(initial={"place": date.proposed_place or date.place})
    form = context.get("date_form", blank) if fighting else None
    return {"date": date, "proposed": proposed, "form": form} if form or proposed or date.start else None
