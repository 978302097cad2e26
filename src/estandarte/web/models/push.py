"""The browsers that have asked for push notices."""

from django.conf import settings
from django.db import models

from estandarte.web import clock


class PushKey(models.Model):
    """The site's one VAPID key. Every subscription is tied to it, so nodes share it and backups hold it."""

    private = models.CharField(max_length=64)  # a P-256 scalar, in URL-safe base64


class PushDevice(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="push_devices")
    endpoint = models.CharField(max_length=2000, unique=True)  # never logged or exported
    public_key = models.CharField(max_length=100)
    auth_secret = models.CharField(max_length=40)
    topics = models.JSONField(default=list)
    site = models.CharField(max_length=300)  # the address at which it asked
    saved_at = models.DateTimeField(default=clock.now)
