"""What a league keeps outside its journal: its people, its set-up, and orders that are still secret."""

import secrets
from collections.abc import Hashable
from functools import lru_cache

from django.conf import settings
from django.db import models
from django.urls import reverse

from estandarte.web import clock
from estandarte.web.models.hidden import Hideable
from estandarte.web.models.journal import Game


def new_token() -> str:
    return secrets.token_urlsafe(16)


@lru_cache(maxsize=4096)  # a page links to each of its generals, often several times
def _address(page: str, *arguments: Hashable) -> str:
    return reverse(f"league:{page}", args=arguments)


class League(Hideable):
    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=80)
    description = models.TextField(blank=True)
    public = models.BooleanField(default=True)
    places = models.PositiveIntegerField()
    time_zone = models.CharField(max_length=64, default=settings.TIME_ZONE)
    invitation = models.CharField(max_length=32, unique=True, default=new_token)
    directors = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="directed_leagues")
    created_at = models.DateTimeField(default=clock.now)
    format = models.CharField(max_length=40, blank=True, default="")  # the id of the one that it began as, if any
    players_choose_teams = models.BooleanField(default=True)  # if it has any
    # A token that all the seasons of a club share. It is no foreign key, so each can be backed up or moved alone.
    club = models.CharField(max_length=40, blank=True, default="", db_index=True)
    season = models.PositiveIntegerField(default=1)
    archived_at = models.DateTimeField(null=True)

    # The set-up. Starting copies it into the journal, which rules from then on.
    terrain = models.TextField()  # a line of letters for each row; regions are one row
    shape = models.CharField(max_length=20, default="square")
    borders = models.JSONField(default=list)  # pairs of regions
    place_details = models.TextField(default="{}")  # JSON, by square
    homes = models.JSONField(default=list)
    ruleset = models.TextField()  # JSON

    layout = models.TextField(default="null")  # JSON. It only says how the board is drawn, so it is in no journal
    picture = models.CharField(max_length=64, blank=True)  # the digest of the `MapPicture` under it
    naming = models.TextField(default="{}")  # JSON: the style and the seed of its generated names

    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="league")

    def url(self, page: str = "home", *arguments: Hashable) -> str:
        return _address(page, self.slug, *arguments)


class Seat(models.Model):
    """A faction and whoever plays it. The journal knows only `general`, so names can change or be deleted."""

    league = models.ForeignKey(League, models.CASCADE, related_name="seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats")
    name = models.CharField(max_length=40)
    faction = models.CharField(max_length=60, blank=True)
    contact = models.EmailField(blank=True)  # where to send the link, until the seat is claimed
    contact_line = models.CharField(max_length=120, blank=True, default="")  # read it through `contacts.lines`
    # Digests of its row on a sign-up sheet, by which a second import finds it.
    sheet_name = models.CharField(max_length=64, blank=True)
    sheet_address = models.CharField(max_length=64, blank=True)
    waiting = models.BooleanField(default=False)
    general = models.CharField(max_length=12, blank=True)  # empty until the league starts
    team = models.CharField(max_length=12, blank=True)  # a team's key. Once it has a general, the journal rules
    shield = models.PositiveIntegerField()
    joined_at = models.DateTimeField(default=clock.now)

    class Meta:
        ordering = ["joined_at", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["league", "user"], name="one_seat_for_a_player"),
            models.UniqueConstraint(
                fields=["league", "general"], condition=~models.Q(general=""), name="one_seat_for_a_general"
            ),
        ]


class GivenName(models.Model):
    """What a player calls a city or a banner. A city's covers its name on the map, which returns if this is deleted."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="given_names")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    square = models.PositiveIntegerField(null=True)
    banner = models.CharField(max_length=24, blank=True)
    name = models.CharField(max_length=60)


class SavedOrder(models.Model):
    """A banner's latest order. Only `web.orders.secret_orders` reads these."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    round = models.PositiveIntegerField()
    banner = models.CharField(max_length=24)
    text = models.TextField()
    salt = models.CharField(max_length=32)  # new with each save, so it also tells a stale page from a fresh one
    saved_at = models.DateTimeField()
    sealed = models.BooleanField(default=False)  # it counts and can be replaced, but not read
    entered_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")  # a director

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "round", "banner"], name="one_order_for_a_banner")]


class SavedPlan(models.Model):
    """A general's claim list and new site for a close. Only `web.challenges.secret_plans` reads these."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    round = models.PositiveIntegerField()
    text = models.TextField()  # JSON
    salt = models.CharField(max_length=32)
    saved_at = models.DateTimeField()
    sealed = models.BooleanField(default=False)
    entered_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")  # a director

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "round"], name="one_plan_for_a_general")]


class LeagueNote(models.Model):
    """A line of the public log about people rather than the game. `web.league.notes` words its code."""

    league = models.ForeignKey(League, models.CASCADE, related_name="notes")
    round = models.PositiveIntegerField()
    at = models.DateTimeField(default=clock.now)
    code = models.CharField(max_length=40)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    actor_label = models.TextField(blank=True)
    details = models.JSONField(default=dict)
