import django.db.models.deletion
from django.db import migrations, models

import estandarte.web.clock


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0007_notices"),
    ]

    operations = [
        migrations.CreateModel(
            name="Chronicle",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round", models.PositiveIntegerField()),
                ("language", models.CharField(max_length=8)),
                ("headline", models.CharField(max_length=160)),
                ("body", models.TextField()),
                ("close_sequence", models.PositiveIntegerField()),
                ("saved_at", models.DateTimeField(default=estandarte.web.clock.now)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="chronicles", to="estandarte.league"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("league", "round"), name="one_chronicle_for_a_round")],
            },
        ),
    ]
