"""One-time links that give someone a place in a league."""

from django.db import models
from django.urls import reverse

from estandarte.web.models.leagues import League, Seat
from estandarte.web.tokens import new_token


class Claim(models.Model):
    """Opens a seat that nobody holds or, with no seat, a place among the directors. Using it deletes it."""

    league = models.ForeignKey(League, models.CASCADE, related_name="claims")
    seat = models.OneToOneField(Seat, models.CASCADE, null=True, related_name="claim")
    token = models.CharField(max_length=40, unique=True, default=new_token)  # in the clear: directors copy it again

    @property
    def path(self) -> str:
        return reverse("league:claim", args=[self.token])
