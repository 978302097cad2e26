"""Who may sit at a Malifaux encounter, and what an account keeps. What happens in an encounter is in the journal."""

import secrets

from django.conf import settings
from django.db import models

from estandarte.web import clock
from estandarte.web.models.journal import Game


def new_key() -> str:
    return secrets.token_urlsafe(16)


class Encounter(models.Model):
    """A key is a secret link: whoever has it holds that seat, or both seats if there is one phone."""

    game = models.OneToOneField(Game, models.CASCADE, null=True, related_name="encounter")  # none until both sit
    created_at = models.DateTimeField(default=clock.now, db_index=True)
    one_phone = models.BooleanField(default=False)
    host_key = models.CharField(max_length=32, unique=True, default=new_key)
    guest_key = models.CharField(max_length=32, unique=True, default=new_key)
    invitation = models.CharField(max_length=32, unique=True, default=new_key)
    offer = models.TextField(blank=True)  # the host's half of the opening, while the guest is awaited
    # A request to undo holds only while the journal is still at `undo_at`.
    undo_by = models.PositiveSmallIntegerField(null=True)
    undo_at = models.PositiveIntegerField(null=True)
    undo_declined = models.BooleanField(default=False)
    exported = models.BooleanField(default=False)  # somebody has a file with both hands, so the end cannot be undone


class MalifauxCollection(models.Model):
    """An account's crews and the keys of its encounters, in the form in which a guest's session holds them."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="malifaux_collection")
    contents = models.JSONField(default=dict)


class TrackedGame(models.Model):
    """The site's copy of a quick tracker's sheet. A phone makes up the key, and whoever has it may read and write."""

    key = models.CharField(max_length=32, unique=True)
    sheet = models.TextField(default="{}")  # a `timing.tracker.Sheet`, as JSON
    changed_at = models.DateTimeField(default=clock.now, db_index=True)
