"""How a league reaches its players away from the site: Discord, mail, push and calendars."""

from django.conf import settings
from django.db import models

from estandarte.web import clock
from estandarte.web.models.leagues import League, Seat
from estandarte.web.models.push import PushDevice
from estandarte.web.tokens import new_token


class DiscordChannel(models.Model):
    """Where a league posts, and how that is going."""

    league = models.OneToOneField(League, models.CASCADE, related_name="discord")
    webhook = models.TextField()  # a secret: never shown, logged or exported
    language = models.CharField(max_length=8, choices=settings.LANGUAGES)
    site = models.CharField(max_length=300)  # the address at which a director saved it
    trouble = models.CharField(max_length=20, blank=True)  # why the last try failed
    trouble_since = models.DateTimeField(null=True)
    not_before = models.DateTimeField(null=True)  # Discord asked for a pause
    delivered_at = models.DateTimeField(null=True)


class Notice(models.Model):
    """Something to tell. It is worded when it is sent, and is no part of a league's history or exports."""

    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="notices")  # only a push may have none
    # With a user it is a mail, and with their device too a push. With neither, it is a post for the league's channel.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    device = models.ForeignKey(PushDevice, models.CASCADE, null=True, related_name="notices")
    kind = models.CharField(max_length=30)
    round = models.PositiveIntegerField()
    subject = models.CharField(max_length=30, blank=True)  # which of a round's pushes of one kind it replaces
    details = models.JSONField(default=dict)
    unsent = models.JSONField(default=list)  # the rest of a post that takes several messages, once the first has gone
    queued_at = models.DateTimeField(default=clock.now)
    done_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["pk"]


class ReminderChoice(models.Model):
    """How a player wants to be reminded, in every league."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reminder_choice")
    by_mail = models.BooleanField(default=False)
    by_discord = models.BooleanField(default=False)
    discord_id = models.CharField(max_length=20, blank=True)
    site = models.CharField(max_length=300, blank=True)  # the address at which they saved it


class BattleDate(models.Model):
    """When and where two players will meet. An agreed date stands until both agree on another."""

    league = models.ForeignKey(League, models.CASCADE, related_name="battle_dates")
    round = models.PositiveIntegerField()
    battle = models.PositiveIntegerField()
    generals = models.CharField(max_length=30)  # a correction can give the battle's number to other generals
    start = models.DateTimeField(null=True)
    place = models.CharField(max_length=120, blank=True)
    proposed_by = models.CharField(max_length=12, blank=True)  # a general
    proposed_start = models.DateTimeField(null=True)
    proposed_place = models.CharField(max_length=120, blank=True)
    revision = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=clock.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "round", "battle", "generals"], name="one_date_for_a_battle")
        ]


class CalendarFeed(models.Model):
    """The address of a player's calendar. It works only while that player holds that seat."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.CharField(max_length=40, unique=True, default=new_token)  # a secret: never exported
