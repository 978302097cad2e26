"""The free text of army lists. No rule reads it, so it stays outside the journal, and can be deleted."""

from django.db import models

from estandarte.web.models.leagues import Seat


class ArmyNotes(models.Model):
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="army_notes")
    banner = models.CharField(max_length=24)  # or the `key` of a list for one battle
    link = models.URLField(max_length=300, blank=True)
    text = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "banner"], name="one_note_for_an_army")]


class FighterDetails(models.Model):
    fighter = models.CharField(max_length=80)
    kind = models.CharField(max_length=120, blank=True)  # what the army builder calls it
    count = models.PositiveIntegerField(default=1)
    equipment = models.TextField(blank=True)

    class Meta:
        abstract = True

    @property
    def details(self) -> dict[str, object]:
        return {"kind": self.kind, "count": self.count, "equipment": self.equipment}


class FighterNotes(FighterDetails):
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="fighter_notes")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "fighter"], name="one_note_for_a_fighter")]


class BattleFighterNotes(FighterDetails):
    """A fighter's size and equipment in one battle's list, which may not be those in its banner's."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="battle_fighter_notes")
    round = models.PositiveIntegerField()
    battle = models.PositiveIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["seat", "round", "battle", "fighter"], name="one_note_for_a_battles_fighter"
            )
        ]


class FormerFighterNotes(FighterDetails):
    """What a fighter's notes said until they were replaced, for the sheets of its earlier battles."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="former_fighter_notes")
    round = models.PositiveIntegerField()  # in which they were replaced
    sequence = models.PositiveIntegerField()  # of the journal's last entry at that moment
