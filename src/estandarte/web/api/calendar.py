"""A league's dates, the director's changes to them, and postponing a battle."""

from collections.abc import Callable
from datetime import date, datetime

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field, StrictBool, field_validator

from estandarte.campaign.amendments import expected_closes
from estandarte.campaign.calendar import deadline
from estandarte.campaign.draft import Command
from estandarte.campaign.rescheduling import EndBreak, Reschedule, break_days_left
from estandarte.campaign.state import State
from estandarte.web import clock
from estandarte.web.api import schemas
from estandarte.web.api.access import Number, Slug, Token, no_token, responses, viewer_for
from estandarte.web.api.playing import BATTLE, actor_for_battle
from estandarte.web.api.reading import battle_schema
from estandarte.web.battles.actions import rule_on_postponement, seek_postponement
from estandarte.web.directing.actions import change_dates
from estandarte.web.directing.date_preview import state_after
from estandarte.web.league.permissions import Access

router = Router(auth=Token(), tags=["Calendar"])
CALENDAR = "/leagues/{slug}/calendar"
ONE_LINE = r"^[^\x00-\x1f]*$"


class Calendar(BaseModel):
    deadline: datetime | None = Field(description="The next one. Null once the season is over.")
    closes: dict[int, datetime] = Field(description="By round, from this one to the last, if nothing changes.")
    weekday: int | None = Field(description="On which rounds close, Monday being 0. Null for whichever they reach.")
    break_ends: date | None = Field(description="Null unless the league is on a break.")


class Resumption(schemas.Input):
    day: date
    preview: StrictBool = Field(False, description="Give the dates that would result, and change nothing.")

    @field_validator("day", mode="before")
    @classmethod
    def _written_out(cls, value: object) -> date:
        return date.fromisoformat(value if isinstance(value, str) else "")


class NewDeadline(Resumption):
    weekday: int | None = Field(None, ge=0, le=6, description="Left out, it stays as it is.")
    note: str = Field("", max_length=120, pattern=ONE_LINE)

    @field_validator("weekday", mode="before")
    @classmethod
    def _whole(cls, value: object) -> object:
        return None if value is None else schemas.whole_number(value)


class Postponement(schemas.Input):
    wanted: StrictBool


class PostponementRuling(Postponement):
    note: str = Field("", max_length=120, pattern=ONE_LINE)


def _schema(state: State) -> Calendar:
    schedule = None if state.season_over else state.schedule
    return Calendar(
        deadline=deadline(state),
        closes=expected_closes(state) if schedule else {},
        weekday=schedule.weekday if schedule else None,
        break_ends=schedule.break_ends if schedule and break_days_left(state, clock.now()) else None,
    )


@router.get(CALENDAR, response=responses(Calendar), auth=[Token(), no_token], openapi_extra={"security": [{}]})
def calendar(request: HttpRequest, slug: Slug) -> Calendar:
    """The dates of the rest of the season."""
    return _schema(viewer_for(request, slug).state)


@router.put(f"{CALENDAR}/deadline", response=responses(Calendar, 400, 403))
def reschedule(request: HttpRequest, slug: Slug, given: NewDeadline) -> Calendar:
    """For a director: put the next deadline on that day, and move the later ones as many days."""
    stays = _schema(viewer_for(request, slug, Access.DIRECTOR).state).weekday
    weekday = given.weekday if "weekday" in given.model_fields_set else stays
    return _change(request, slug, lambda at: Reschedule(at, given.day, weekday, given.note), given.preview)


@router.put(f"{CALENDAR}/break-end", response=responses(Calendar, 400, 403))
def end_break(request: HttpRequest, slug: Slug, given: Resumption) -> Calendar:
    """For a director: resume play on that day, ahead of the break's end."""
    return _change(request, slug, lambda at: EndBreak(at, given.day), given.preview)


def _change(request: HttpRequest, slug: str, command_at: Callable[[datetime], Command], preview: bool) -> Calendar:
    viewer = viewer_for(request, slug, Access.DIRECTOR)
    return _schema(
        state_after(viewer, command_at(clock.now())) if preview else change_dates(viewer.actor(), command_at)
    )


@router.put(f"{BATTLE}/postponement", response=responses(schemas.Battle, 400, 403))
def postpone(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: Postponement) -> schemas.Battle:
    """Ask or agree to postpone your battle to the next round's close, or withdraw or decline a request."""
    actor = actor_for_battle(request, slug, round, battle)
    return battle_schema(seek_postponement(actor, round, battle, given.wanted), round)


@router.put(f"{BATTLE}/postponement/ruling", response=responses(schemas.Battle, 400, 403))
def rule_on_postponing(
    request: HttpRequest, slug: Slug, round: Number, battle: Number, given: PostponementRuling
) -> schemas.Battle:
    """For a director: postpone a battle, or cancel its postponement before the close."""
    actor = viewer_for(request, slug, Access.DIRECTOR).actor()
    return battle_schema(rule_on_postponement(actor, round, battle, given.wanted, given.note), round)
