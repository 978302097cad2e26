"""iCalendar files, for a phone's calendar to subscribe to."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from icalendar import Calendar, Event, vText

REFRESH = timedelta(hours=4)

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


@dataclass(frozen=True)
class Appointment:
    uid: str
    revision: int  # a calendar keeps the highest that it has seen
    summary: str
    link: str
    start: datetime
    end: datetime | None = None  # with none, it leaves its reader's time free
    place: str = ""


def write_calendar(name: str, appointments: Iterable[Appointment], now: datetime) -> bytes:
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Estandarte//League//EN")
    for key in ("name", "x-wr-calname"):
        calendar.add(key, vText(_text(name)))  # of unknown properties, icalendar escapes nothing
    calendar.add("refresh-interval", REFRESH, parameters={"VALUE": "DURATION"})
    for appointment in appointments:
        calendar.add_component(_event(appointment, now))
    return bytes(calendar.to_ical())


def _event(appointment: Appointment, now: datetime) -> Event:
    event = Event()
    event.add("uid", appointment.uid)
    event.add("sequence", appointment.revision)
    event.add("dtstamp", now)
    event.add("dtstart", appointment.start.astimezone(UTC))
    event.add("summary", _text(appointment.summary))
    event.add("url", appointment.link)
    event.add("description", appointment.link)  # some calendars read this as HTML, so no user's words go in it
    if appointment.end:
        event.add("dtend", appointment.end.astimezone(UTC))
    else:
        event.add("transp", "TRANSPARENT")
    if appointment.place:
        event.add("location", _text(appointment.place))
    return event


def _text(words: str) -> str:
    """icalendar escapes all else, but takes a backslash and an N for a line break."""
    return _CONTROLS.sub(" ", words).replace("\\N", "\\\u200bN")
