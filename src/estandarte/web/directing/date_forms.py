"""The director's changes to the calendar. Each is chosen, then confirmed beside the dates that it gives."""

from __future__ import annotations

from datetime import datetime
from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from estandarte.campaign.calendar import Extend, TakeBreak, local_day
from estandarte.campaign.draft import Command
from estandarte.campaign.rescheduling import EndBreak, Reschedule, next_deadline_day
from estandarte.campaign.state import State
from estandarte.narration import dates
from estandarte.web.directing.date_preview import OpenFirstRound
from estandarte.web.forms.fields import LineField

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def _day_field(label: StrOrPromise, required: bool = True) -> forms.DateField:
    return forms.DateField(label=label, required=required, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))


def _weekday_field() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=_("Rounds close on"),
        help_text=_("A round that would close on another day is lengthened to reach it."),
        choices=lambda: [
            ("", _("Whichever day they reach")),
            *((day, capfirst(dates.weekday(day))) for day in range(7)),
        ],
        coerce=int,
        empty_value=None,
        required=False,
    )


class DateChange(forms.Form):
    """A field named `note` is asked for at the confirmation, and the rest before it."""

    route: ClassVar[str]  # that makes the change
    title: ClassVar[StrOrPromise]
    advice: ClassVar[StrOrPromise]
    button: ClassVar[StrOrPromise]
    done: ClassVar[StrOrPromise]
    rule = "H-calendar"

    @classmethod
    def usual(cls, state: State, now: datetime) -> dict[str, Any]:
        raise NotImplementedError

    def command(self, at: datetime) -> Command:
        raise NotImplementedError

    def choices(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "note"]


class ExtensionForm(DateChange):
    route, rule = "extend", "R-04"
    title, button, done = _("Extend the round"), _("Extend"), _("The round is extended.")
    advice = _("Every later date moves too.")
    days = forms.IntegerField(label=_("Days"), min_value=1, max_value=90)

    @classmethod
    def usual(cls, state: State, now: datetime) -> dict[str, Any]:
        return {"days": 1}

    def command(self, at: datetime) -> Command:
        return Extend(**self.cleaned_data)


class BreakForm(DateChange):
    route, rule = "take_break", "H-deadlines"
    title, button, done = _("Take a club break"), _("Start the break"), _("The break is in the calendar.")
    advice = _("For holidays. This deadline and every later one move, and no days of extension are spent.")
    days = forms.IntegerField(label=_("Days"), min_value=1, max_value=366)
    note = LineField(label=_("Reason"), required=False, max_length=120)

    @classmethod
    def usual(cls, state: State, now: datetime) -> dict[str, Any]:
        return {"days": 7}

    def command(self, at: datetime) -> Command:
        return TakeBreak(**self.cleaned_data, at=at)


class EndBreakForm(DateChange):
    route = "end_break"
    title, button, done = _("Shorten or end the break"), _("Change the break"), _("The break is shortened.")
    advice = _("From that day, each deadline has the days that were left when the break began.")
    day = _day_field(_("Play resumes on"))

    @classmethod
    def usual(cls, state: State, now: datetime) -> dict[str, Any]:
        return {"day": local_day(state, now)}

    def command(self, at: datetime) -> Command:
        return EndBreak(at, **self.cleaned_data)


class RescheduleForm(DateChange):
    route = "reschedule"
    title, button, done = _("Move the deadline"), _("Move the dates"), _("The calendar is changed.")
    advice = _("Earlier or later. Every date after it moves as many days.")
    day = _day_field(_("Day of the next deadline"))
    weekday = _weekday_field()
    note = LineField(label=_("Reason"), required=False, max_length=120)

    @classmethod
    def usual(cls, state: State, now: datetime) -> dict[str, Any]:
        return {"day": next_deadline_day(state), "weekday": state.schedule and state.schedule.weekday}

    def command(self, at: datetime) -> Command:
        return Reschedule(at, **self.cleaned_data)


class StartForm(DateChange):
    route = "start"
    title, button = _("Choose the dates"), _("Start the league")
    advice = _("The league opens as soon as you start it, and its first round is counted from the day that you choose.")
    first_day = _day_field(_("First day"), required=False)
    weekday = _weekday_field()

    @classmethod
    def usual(cls, state: State, now: datetime) -> dict[str, Any]:
        return {"first_day": local_day(state, now)}

    def command(self, at: datetime) -> Command:
        return OpenFirstRound(at, **self.cleaned_data)


class HalfPlayedStartForm(StartForm):
    route, button = "half_played_dates", _("Start from this position")
    advice = _("The league opens as soon as you start it, and its next round is counted from the day that you choose.")
    round = forms.IntegerField(label=_("The next round to be played"), min_value=1)
    field_order = ["round"]
