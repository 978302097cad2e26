"""Dates in words. The month is always named, because readers differ on whether 3/10 is in March or October."""

from datetime import date, datetime

from estandarte.i18n import _, pgettext


def day(when: date) -> str:
    months = (
        pgettext("in a date", "January"),
        pgettext("in a date", "February"),
        pgettext("in a date", "March"),
        pgettext("in a date", "April"),
        pgettext("in a date", "May"),
        pgettext("in a date", "June"),
        pgettext("in a date", "July"),
        pgettext("in a date", "August"),
        pgettext("in a date", "September"),
        pgettext("in a date", "October"),
        pgettext("in a date", "November"),
        pgettext("in a date", "December"),
    )
    return _("%(day)s %(month)s %(year)s") % {"day": when.day, "month": months[when.month - 1], "year": when.year}


def weekday(number: int) -> str:
    """For the middle of a sentence. Monday is 0."""
    return (
        pgettext("in a date", "Monday"),
        pgettext("in a date", "Tuesday"),
        pgettext("in a date", "Wednesday"),
        pgettext("in a date", "Thursday"),
        pgettext("in a date", "Friday"),
        pgettext("in a date", "Saturday"),
        pgettext("in a date", "Sunday"),
    )[number]


def day_and_time(when: datetime) -> str:
    return _("%(day)s at %(time)s") % {"day": day(when), "time": f"{when:%H:%M}"}
