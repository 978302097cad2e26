import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import estandarte.web.clock


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0030_seasons"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="contact_line",
            field=models.CharField(blank=True, default="", max_length=120),
        ),
        migrations.CreateModel(
            name="BattleComment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round", models.PositiveIntegerField()),
                ("battle", models.PositiveIntegerField()),
                ("generals", models.CharField(max_length=30)),
                ("text", models.CharField(max_length=500)),
                ("written_at", models.DateTimeField(default=estandarte.web.clock.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="comments", to="estandarte.league"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="estandarte.seat"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
    ]
