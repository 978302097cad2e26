"""Who sits at each game of Generals. The game itself is in the journal, which holds no names."""

import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse

from estandarte.web.models.journal import Game


def new_address() -> str:
    return secrets.token_hex(8)


class GeneralsTable(models.Model):
    """Anyone who has the address can watch, and can take the second seat while it is empty."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="generals_table")
    address = models.CharField(max_length=16, unique=True, default=new_address)
    is_cancelled = models.BooleanField(default=False)  # a challenge that nobody had accepted
    rematch_of = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch")

    def get_absolute_url(self) -> str:
        return reverse("generals:table", args=[self.address])


class GeneralsSeat(models.Model):
    """A bot's, or a person's, who is known by their account or by a key that their browser keeps."""

    class Rematch(models.TextChoices):
        OFFERED = "offered"
        DECLINED = "declined"

    table = models.ForeignKey(GeneralsTable, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=40, blank=True)
    bot = models.CharField(max_length=20, blank=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="generals_seats")
    key_digest = models.CharField(max_length=64, blank=True, db_index=True)
    rematch = models.CharField(max_length=8, blank=True, choices=Rematch)  # this player's word, until one begins

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="one_player_for_a_generals_seat")]
