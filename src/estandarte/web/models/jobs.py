from django.db import models


class Job(models.Model):
    """Work for `estandarte.web.jobs` to do at or after a time."""

    kind = models.CharField(max_length=60)
    key = models.CharField(max_length=200)
    payload = models.JSONField(default=dict)
    due = models.DateTimeField()
    due_set_at = models.DateTimeField(null=True)  # in the future only if the clock has been put back since
    # Changes each time that the job is scheduled, so that a run can tell that it has been overtaken.
    ticket = models.CharField(max_length=32)
    leased_until = models.DateTimeField(null=True)
    lease = models.CharField(max_length=32, blank=True)
    attempts = models.PositiveIntegerField(default=0)
    last_error = models.TextField(blank=True)
    done_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "key"], name="one_job_for_a_key")]
        indexes = [models.Index(fields=["due"], condition=models.Q(done_at=None), name="pending_jobs")]
