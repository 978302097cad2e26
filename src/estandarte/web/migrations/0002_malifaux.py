import django.db.models.deletion
from django.db import migrations, models

import estandarte.web.clock
import estandarte.web.models.timing


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Encounter",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created_at", models.DateTimeField(db_index=True, default=estandarte.web.clock.now)),
                ("one_phone", models.BooleanField(default=False)),
                (
                    "host_key",
                    models.CharField(default=estandarte.web.models.timing.new_key, max_length=32, unique=True),
                ),
                (
                    "guest_key",
                    models.CharField(default=estandarte.web.models.timing.new_key, max_length=32, unique=True),
                ),
                (
                    "invitation",
                    models.CharField(default=estandarte.web.models.timing.new_key, max_length=32, unique=True),
                ),
                ("offer", models.TextField(blank=True)),
                ("undo_by", models.PositiveSmallIntegerField(null=True)),
                ("undo_at", models.PositiveIntegerField(null=True)),
                ("undo_declined", models.BooleanField(default=False)),
                (
                    "game",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="encounter",
                        to="estandarte.game",
                    ),
                ),
            ],
        ),
    ]
