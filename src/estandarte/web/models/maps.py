"""A league's pictures of its map, and the regions that its director has not saved yet."""

from django.db import models

from estandarte.web.models.leagues import League


class PicturesWithoutPixels(models.Manager["MapPicture"]):
    def get_queryset(self) -> models.QuerySet["MapPicture"]:
        return super().get_queryset().defer("small", "medium", "large")


class MapPicture(models.Model):
    """The JPEGs of `formats.maps.pictures`. `League.picture` names the one in use, and the rest are recent uploads."""

    league = models.ForeignKey(League, models.CASCADE, related_name="pictures")
    digest = models.CharField(max_length=64)  # of `large`
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    small = models.BinaryField()
    medium = models.BinaryField()
    large = models.BinaryField()

    objects = PicturesWithoutPixels()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "digest"], name="one_copy_of_a_picture")]

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height


class MapSketch(models.Model):
    """Regions being pinned. Each edit is stored as it is made, so any tab or device carries on from the last."""

    league = models.OneToOneField(League, models.CASCADE, related_name="+")
    picture = models.CharField(max_length=64, blank=True)
    map_version = models.CharField(max_length=16)  # of the league's map, when this was begun
    text = models.TextField()  # a `Sketch` as JSON
    earlier = models.JSONField(default=list)  # the texts that Undo returns to, oldest first
