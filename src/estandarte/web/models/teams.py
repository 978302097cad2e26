"""A league's teams."""

from django.db import models

from estandarte.web.models.leagues import League


class Team(models.Model):
    """The journal knows only `key`, so a team can change its name and colour."""

    league = models.ForeignKey(League, models.CASCADE, related_name="teams")
    key = models.CharField(max_length=12)
    name = models.CharField(max_length=40)
    colour = models.CharField(max_length=12)  # one of `cartography.teams.TINTS`

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["league", "key"], name="one_team_for_a_key")]
