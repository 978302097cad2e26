"""What directors write for their league, in Markdown. It is outside the journal, so that it can be deleted."""

from django.db import models

from estandarte.web import clock
from estandarte.web.models.leagues import League


class RuleText(models.Model):
    """It changes what players read, and never what the site applies."""

    LONGEST = 4000

    league = models.ForeignKey(League, models.CASCADE, related_name="rule_texts")
    rule = models.CharField(max_length=40)
    text = models.CharField(max_length=LONGEST)
    replaces = models.BooleanField(default=False)  # otherwise it is a note under the rule
    saved_at = models.DateTimeField(default=clock.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "rule"], name="one_text_for_a_rule")]


class BoardItem(models.Model):
    """An announcement, a page or a link on a league's notice board."""

    class Kind(models.TextChoices):
        ANNOUNCEMENT = "announcement"
        PAGE = "page"
        LINK = "link"

    LONGEST = {Kind.ANNOUNCEMENT: 4000, Kind.PAGE: 20_000, Kind.LINK: 0}
    MOST = {Kind.ANNOUNCEMENT: 300, Kind.PAGE: 30, Kind.LINK: 30}

    league = models.ForeignKey(League, models.CASCADE, related_name="board_items")
    number = models.PositiveIntegerField()  # in its address, so never used twice
    kind = models.CharField(max_length=12, choices=Kind)
    title = models.CharField(max_length=100)
    text = models.TextField(blank=True)
    address = models.URLField(max_length=500, blank=True)  # of a link
    members_only = models.BooleanField(default=False)
    posted_at = models.DateTimeField(default=clock.now)
    edited_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["league", "number"], name="one_board_item_for_a_number")]
