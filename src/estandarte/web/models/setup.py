"""What a director prepares before a league starts. None of it counts afterwards."""

from django.db import models

from estandarte.web.models.leagues import League, Seat


class Footing(models.Model):
    """Where one seat will start."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="+")
    home = models.PositiveIntegerField(null=True)  # one of the map's homes, given instead of drawn by lot
    position = models.TextField(blank=True)  # for a half-played start: a Founder as JSON, with seats' keys for ids
    veterans = models.TextField(blank=True, default="")  # JSON: the heroes and items that it brings


class Forecast(models.Model):
    """A league's latest run of bot seasons."""

    league = models.OneToOneField(League, models.CASCADE, related_name="+")
    trial = models.TextField()  # JSON: the map, homes and rules that were played
    seasons = models.JSONField(default=list)
    running = models.BooleanField(default=True)
