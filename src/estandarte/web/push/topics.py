"""What a device can ask to be told, and the shape of a notice."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from django.db import models
from django.utils.translation import gettext_lazy as _

from estandarte.web.models import User


class Topic(models.TextChoices):
    """Stored with each device and each waiting notice."""

    DEADLINE = "deadline", _("Orders are due, or another deadline is near")
    RESOLUTION = "resolution", _("A round is resolved")
    CHALLENGE = "challenge", _("Someone challenges me")
    RESULT = "result", _("I have a result to confirm")
    TURN = "turn", _("It is my turn in Generals")


class Push(NamedTuple):
    """It shows on a locked screen, so it says nothing that a rival may not know."""

    title: str
    body: str
    url: str


# Words a notice for its reader, from the details that it was queued with. None if it is no longer true.
Wording = Callable[[User, Mapping[str, Any]], Push | None]
wordings: dict[Topic, Wording] = {}  # filled from `web.wiring.PUSH_WORDINGS`
