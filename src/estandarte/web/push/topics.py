"""What a device can ask to be told, and the shape of a notice."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from django.db import models
from django.utils.translation import gettext_lazy as _

from estandarte.web.models import Notice, PushDevice, User
from estandarte.web.outbox import Kind


class Topic(models.TextChoices):
    """Stored with each device."""

    DEADLINE = "deadline", _("Orders are due, or another deadline is near")
    RESOLUTION = "resolution", _("A round is resolved")
    CHALLENGE = "challenge", _("Someone challenges me, asks to postpone or invites me back")
    RESULT = "result", _("I have a result to confirm")
    TURN = "turn", _("It is my turn in Generals")


# A test has no topic: it only shows a new device that notices reach it.
TOPIC_OF = {
    Kind.REMINDER: Topic.DEADLINE,
    Kind.STALL: Topic.DEADLINE,
    Kind.RESOLUTION: Topic.RESOLUTION,
    Kind.CHALLENGE: Topic.CHALLENGE,
    Kind.POSTPONEMENT: Topic.CHALLENGE,
    Kind.NEXT_SEASON: Topic.CHALLENGE,
    Kind.RESULT: Topic.RESULT,
    Kind.TURN: Topic.TURN,
}


def devices_of(user_ids: Iterable[int | None], kind: Kind) -> list[PushDevice]:
    """Those that have asked for that kind of notice."""
    devices = PushDevice.objects.filter(user__in=[pk for pk in user_ids if pk]).order_by("pk")
    return [device for device in devices if TOPIC_OF[kind] in device.topics]


class Push(NamedTuple):
    """It shows on a locked screen, so it says nothing that a rival may not know."""

    title: str
    body: str
    url: str


# Words a notice for its reader. None if it is no longer true.
Wording = Callable[[User, Notice], Push | None]
wordings: dict[Kind, Wording] = {}  # filled from `web.wiring.PUSH_WORDINGS`
