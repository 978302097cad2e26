"""A director's own words for a round. The draft is never stored: it is written afresh from the journal."""

from django.db import models

from estandarte.web import clock
from estandarte.web.models.leagues import League


class Chronicle(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="chronicles")
    round = models.PositiveIntegerField()
    language = models.CharField(max_length=8)
    headline = models.CharField(max_length=160)
    body = models.TextField()
    close_sequence = models.PositiveIntegerField()  # of the close that it describes, which a correction replaces
    saved_at = models.DateTimeField(default=clock.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "round"], name="one_chronicle_for_a_round")]
