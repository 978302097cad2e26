"""What lets people take their data out and bring it in: API tokens, uploads under review and former names."""

from django.conf import settings
from django.db import models

from estandarte.web import clock
from estandarte.web.models.leagues import Seat


class ApiToken(models.Model):
    """Acts as its owner in the API. Only a digest of the token is kept."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=40)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=clock.now)
    used_on = models.DateField(null=True)

    class Meta:
        ordering = ["created_at", "pk"]


class UploadPart(models.Model):
    """A piece of an archive that waits between its preview and its import, where any node can find it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    upload = models.CharField(max_length=32, db_index=True)
    content = models.BinaryField()


class FormerName(models.Model):
    """How a seat's player signed an imported history, so that deleting their account can blank it too."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="former_names")
    name = models.TextField()
