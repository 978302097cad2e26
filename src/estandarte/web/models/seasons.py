"""What passes from one season of a club to the next. Nothing here refers to the earlier league, which may be gone."""

from django.conf import settings
from django.db import models

from estandarte.web.models.leagues import League


class ReturnInvitation(models.Model):
    """Asks a player of last season back, and keeps what they will bring. It outlasts their joining and leaving."""

    league = models.ForeignKey(League, models.CASCADE, related_name="return_invitations")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="return_invitations")
    name = models.CharField(max_length=40)
    faction = models.CharField(max_length=60, blank=True)
    shield = models.PositiveIntegerField()
    veterans = models.TextField()  # JSON
    fighter_notes = models.JSONField(default=dict)  # each one's `details`, by fighter
    answered = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["league", "user"], name="one_invitation_for_a_player")]
