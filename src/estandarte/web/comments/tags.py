"""The section that a battle's page and a play-off game's give to fellow members."""

from typing import Any

from django import template
from django.template import Context

from estandarte.campaign.state import Battle
from estandarte.web.comments.forms import CommentForm
from estandarte.web.comments.threads import Thread, is_own, signature, signing_seat
from estandarte.web.models.stories import PLAYOFF_ROUND

register = template.Library()


@register.simple_tag(takes_context=True)
def thread_of(context: Context, battle: Battle, round_number: int = PLAYOFF_ROUND) -> dict[str, Any] | None:
    viewer = context["viewer"]
    if not (thread := Thread(viewer, round_number, battle)).is_open:
        return None
    return {
        "action": viewer.league.url("comment", round_number, battle.number),
        "form": CommentForm(),
        "seats": [viewer.seat_of[general] for general in battle.generals],
        "comments": [
            (comment, signing_seat(comment), signature(comment), viewer.is_director or is_own(viewer, comment))
            for comment in thread.comments
        ],
    }
