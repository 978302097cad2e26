"""Comments on a battle or a play-off game, for fellow members only."""

from datetime import datetime
from typing import Annotated

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from estandarte.web.api import schemas
from estandarte.web.api.access import Number, RowId, Slug, Token, not_found, responses, viewer_for
from estandarte.web.api.fields import AS_PARAGRAPHS, Done
from estandarte.web.api.playing import BATTLE
from estandarte.web.api.playoff import GAME
from estandarte.web.comments import actions
from estandarte.web.comments.threads import LONGEST_COMMENT, Thread, is_own, signature
from estandarte.web.league.permissions import Access
from estandarte.web.models.stories import PLAYOFF_ROUND

router = Router(auth=Token(), tags=["Comments"])


class NewComment(schemas.Input):
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_COMMENT), AS_PARAGRAPHS]


class Comment(BaseModel):
    id: int
    author: str
    yours: bool
    text: str
    written_at: datetime


def _listed(thread: Thread) -> list[Comment]:
    return [
        Comment(
            id=one.pk, author=signature(one), yours=is_own(thread.viewer, one), text=one.text, written_at=one.written_at
        )
        for one in thread.comments
    ]


@router.get(f"{BATTLE}/comments", response=responses(list[Comment], 403))
def comments(request: HttpRequest, slug: Slug, round: Number, battle: Number) -> list[Comment]:
    """Oldest first. A postponed battle has the same ones at both its addresses."""
    return _listed(Thread.at(viewer_for(request, slug, Access.MEMBER), round, battle))


@router.post(f"{BATTLE}/comments", response=responses(list[Comment], 400, 403))
def comment(request: HttpRequest, slug: Slug, round: Number, battle: Number, given: NewComment) -> list[Comment]:
    """Each request is another comment."""
    return _listed(actions.add_comment(viewer_for(request, slug, Access.MEMBER).actor(), round, battle, given.text))


@router.get(f"{GAME}/comments", response=responses(list[Comment], 403))
def playoff_comments(request: HttpRequest, slug: Slug, game: Number) -> list[Comment]:
    """Oldest first."""
    return comments(request, slug, PLAYOFF_ROUND, game)


@router.post(f"{GAME}/comments", response=responses(list[Comment], 400, 403))
def playoff_comment(request: HttpRequest, slug: Slug, game: Number, given: NewComment) -> list[Comment]:
    """Each request is another comment."""
    return comment(request, slug, PLAYOFF_ROUND, game, given)


@router.delete("/leagues/{slug}/comments/{comment_id}", response=responses(Done, 403))
def delete_comment(request: HttpRequest, slug: Slug, comment_id: RowId) -> Done:
    """One of yours, or any if you are a director."""
    viewer = viewer_for(request, slug, Access.MEMBER)
    if not viewer.league.comments.filter(pk=comment_id).exists():
        raise not_found()
    actions.delete_comment(viewer.actor(), comment_id)
    return Done()
