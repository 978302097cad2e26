"""The director's own words: the notice board, events, and texts on the rules."""

from datetime import datetime
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from estandarte.web.api.access import Slug, Token, no_token, responses, viewer_for
from estandarte.web.league.citations import rule_title
from estandarte.web.own_words import board

router = Router(tags=["Notice board"])
_FOR_READERS: dict[str, Any] = {"auth": [Token(), no_token], "openapi_extra": {"security": [{}]}}
_MARKDOWN = "Markdown, as typed. Any HTML in it is text, to be escaped."


class BoardItem(BaseModel):
    number: int
    kind: Literal["announcement", "page", "link"]
    title: str
    text: str = Field(description=_MARKDOWN)
    address: str = Field(description="Where a link leads. Empty for the other kinds.")
    members_only: bool
    posted_at: datetime
    edited_at: datetime | None


class RuleText(BaseModel):
    rule: str = Field(description="As an error's `rule` gives it.", examples=["R-41"])
    title: str
    text: str = Field(description=_MARKDOWN)
    replaces: bool = Field(description="It takes the place of the site's text. Otherwise it is a note under it.")


class RoundEvent(BaseModel):
    number: int
    round: int
    title: str
    story: str = Field(description="Plain text.")
    points: int = Field(description="The change to each side's points in that round's battles.")
    income: int = Field(description="The change to each general's income at that round's close.")
    generals: list[str] = Field(description="Empty if it is for everyone.")
    withdrawn: bool


@router.get("/leagues/{slug}/notice-board", response=responses(list[BoardItem]), **_FOR_READERS)
def notice_board(request: HttpRequest, slug: Slug) -> list[BoardItem]:
    """Announcements, pages and links, oldest first. Some may be only for members."""
    items = board.items(viewer_for(request, slug, started=False))
    return [BoardItem.model_validate(item, from_attributes=True) for item in items]


@router.get("/leagues/{slug}/rule-texts", response=responses(list[RuleText]), **_FOR_READERS)
def rule_texts(request: HttpRequest, slug: Slug) -> list[RuleText]:
    """What the director has written on the rules. It does not change what the site applies."""
    written = viewer_for(request, slug, started=False).rule_texts.values()
    return [
        RuleText(rule=each.rule, title=rule_title(each.rule) or "", text=each.text, replaces=each.replaces)
        for each in written
    ]


@router.get("/leagues/{slug}/round-events", response=responses(list[RoundEvent]), **_FOR_READERS)
def announced_events(request: HttpRequest, slug: Slug) -> list[RoundEvent]:
    """Every event that the director has announced this season."""
    events = viewer_for(request, slug).state.round_events
    return [RoundEvent.model_validate(events[number], from_attributes=True) for number in sorted(events)]
