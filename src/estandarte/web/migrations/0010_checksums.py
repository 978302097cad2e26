from typing import Any

from django.db import migrations

from estandarte.web.models.journal import ChecksumField, checksum


def sum_entries(apps: Any, schema_editor: Any) -> None:
    entries = apps.get_model("estandarte", "Entry").objects
    for pk in list(entries.values_list("pk", flat=True)):
        entry = entries.filter(pk=pk)
        entry.update(checksum=checksum(*entry.values_list("sequence", "chapter", "body").get()))


class Migration(migrations.Migration):
    dependencies = [("estandarte", "0009_data")]

    operations = [
        migrations.AddField(model_name="entry", name="checksum", field=ChecksumField(default="", max_length=32)),
        migrations.RunPython(sum_entries, migrations.RunPython.noop),
    ]
