"""The dates that a change to the calendar would give, beside those that stand."""

from datetime import date, datetime
from typing import NamedTuple

from django.utils.translation import gettext as _

from estandarte.campaign.amendments import expected_closes
from estandarte.campaign.calendar import schedule_round
from estandarte.campaign.citations import Rule
from estandarte.campaign.draft import Command, Draft
from estandarte.campaign.state import Phase, State
from estandarte.narration.campaign.deadlines import coming_deadlines
from estandarte.refusal import Refusal
from estandarte.web.league.citations import rejection_of
from estandarte.web.league.viewer import LeagueViewer


class OpenFirstRound(Command, frozen=True):
    """The part of `Start` that sets the dates, which needs no generals. Only for a preview."""

    at: datetime
    first_day: date | None = None
    weekday: int | None = None
    round: int = 1

    def decide(self, draft: Draft) -> None:
        rules = draft.state.rules
        if self.round > rules.rounds:
            raise Refusal("no_such_round", Rule.SEASON, round=self.round)
        phase = Phase.BATTLES if rules.has_challenges else Phase.ORDERS
        draft.update(round=self.round, phase=phase, early_days=rules.has_challenges and rules.early_days > 0)
        schedule_round(draft, self.at, self.first_day, self.weekday)


class DateRow(NamedTuple):
    title: str
    due: datetime
    was: datetime | None  # None if it had no date, or keeps it


def state_after(viewer: LeagueViewer, command: Command) -> State:
    draft = Draft(viewer.state)
    try:
        command.decide(draft)
    except Refusal as refusal:
        raise rejection_of(refusal, viewer.voice) from refusal
    return draft.state


def new_dates(viewer: LeagueViewer, command: Command, now: datetime) -> list[DateRow]:
    before, after = _dates(viewer.state, now), _dates(state_after(viewer, command), now)
    return [
        DateRow(title, due, None if before.get(title) == due else before.get(title)) for title, due in after.items()
    ]


def _dates(state: State, now: datetime) -> dict[str, datetime]:
    """This round's deadlines, and the closes of the next round and the last."""
    found = {each.title: each.due for each in coming_deadlines(state, now) if each.stage != "flight"}
    closes = expected_closes(state)
    for number, due in closes.items():
        if number > state.round and number in (state.round + 1, max(closes)):
            text = _("Close of the last round (%(round)s)") if number == max(closes) else _("Close of round %(round)s")
            found[text % {"round": number}] = due
    return found
