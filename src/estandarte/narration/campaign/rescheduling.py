"""The director's own dates in words: what changed, what was refused, and the rule."""

from estandarte.campaign.calendar import Scheduled, Timing
from estandarte.campaign.citations import Rule
from estandarte.campaign.rescheduling import NOTICE_HOURS
from estandarte.i18n import _, ngettext
from estandarte.narration import dates


def describe_move(event: Scheduled) -> str:
    days = abs(event.days)
    if event.cause is Timing.RESUMED:
        text = ngettext(
            "The director shortens the break by %(days)s day.",
            "The director shortens the break by %(days)s days.",
            days,
        )
    elif event.days < 0:
        text = ngettext(
            "The director moves the deadlines %(days)s day earlier.",
            "The director moves the deadlines %(days)s days earlier.",
            days,
        )
    elif event.days > 0:
        text = ngettext(
            "The director moves the deadlines %(days)s day later.",
            "The director moves the deadlines %(days)s days later.",
            days,
        )
    else:
        text = _("The director changes the weekday on which rounds close.")
    return text % {"days": days}


def describe_weekday(event: Scheduled) -> str:
    if event.cause is not Timing.MOVED or event.schedule.weekday is None:
        return ""
    return _("Later rounds close on a %(weekday)s.") % {"weekday": dates.weekday(event.schedule.weekday)}


def rescheduling_refusal_texts() -> dict[str, str]:
    return {
        "day_out_of_range": _("Choose a day from today to %(limit)s days ahead."),
        "no_such_weekday": _("There is no such day of the week."),
        "too_little_notice": _("That leaves the players less than %(hours)s hours. Choose a later day."),
        "no_break": _("The league is not on a break. You can still move its next deadline."),
        "outside_break": _("Choose a day from today until before the break ends."),
    }


def calendar_rule() -> tuple[Rule, str, str]:
    text = _(
        "The director chooses the day from which the first round is counted, and may choose a weekday for closes: a "
        "round that would close on another day is lengthened to reach it. The director may also shorten or end a "
        "break, and move the next deadline to another day, with all that follow it. A deadline moved earlier leaves "
        "at least %(hours)s hours. Each change is logged."
    )
    return Rule.CALENDAR, _("Choosing the dates"), text % {"hours": NOTICE_HOURS}
