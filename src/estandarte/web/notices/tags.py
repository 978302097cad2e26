"""What the notices add to other pages."""

from django import template
from django.conf import settings

from estandarte.web import clock
from estandarte.web.league.viewer import LeagueViewer
from estandarte.web.models import CalendarFeed, Seat, User
from estandarte.web.notices import actions, channel, reminders
from estandarte.web.notices.forms import RemindersForm

register = template.Library()

register.simple_tag(channel.needs_a_director, name="discord_needs_a_director")
register.simple_tag(actions.feed_version)


@register.simple_tag
def sends_mail() -> bool:
    return bool(settings.SENDS_MAIL)


@register.simple_tag
def reminder_form(user: User) -> RemindersForm:
    return RemindersForm(user)


@register.simple_tag
def calendar_feeds(user: User) -> list[tuple[Seat, CalendarFeed | None]]:
    feeds = {feed.seat_id: feed for feed in CalendarFeed.objects.filter(user=user)}
    return [(seat, feeds.get(seat.pk)) for seat in user.seats.exclude(general="").select_related("league")]


@register.simple_tag
def reminder_offer(viewer: LeagueViewer) -> dict[str, object] | None:
    now = clock.now()
    if viewer.deadline is None or (deadline := reminders.deadline_to_ask_about(viewer.state, now)) is None:
        return None
    again = reminders.may_ask_again_at(viewer.league, now)
    return {"deadline": deadline, "again": again, "out_of_reach": reminders.out_of_reach(viewer)}
