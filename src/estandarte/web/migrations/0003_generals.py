import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import estandarte.web.models.generals


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0002_malifaux"),
    ]

    operations = [
        migrations.CreateModel(
            name="GeneralsTable",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "address",
                    models.CharField(default=estandarte.web.models.generals.new_address, max_length=16, unique=True),
                ),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="generals_table", to="estandarte.game"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GeneralsSeat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("name", models.CharField(blank=True, max_length=40)),
                ("bot", models.CharField(blank=True, max_length=20)),
                ("key_digest", models.CharField(blank=True, db_index=True, max_length=64)),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="generals_seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="estandarte.generalstable"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("table", "number"), name="one_player_for_a_generals_seat")
                ],
            },
        ),
    ]
