from django.db import models


class Allowance(models.Model):
    """How often one account or address has done something costly in a period. See `estandarte.web.site.limits`."""

    key = models.CharField(max_length=64, primary_key=True)  # a keyed digest, so that no address is stored
    used = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField()
