from typing import Any

from django.db import migrations


def drop_outdated_jobs(apps: Any, schema_editor: Any) -> None:
    """A push's job is now keyed by its notice, and an older one would fail for ever. Housekeeping makes snapshots."""
    jobs = apps.get_model("estandarte", "Job").objects
    jobs.filter(kind="push.send", key__contains=":").delete()
    jobs.filter(kind="league.snapshots").delete()


class Migration(migrations.Migration):
    dependencies = [("estandarte", "0034_entries_in_order")]

    operations = [migrations.RunPython(drop_outdated_jobs, migrations.RunPython.noop)]
