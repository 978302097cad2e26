import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import estandarte.web.clock


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0004_leagues"),
    ]

    operations = [
        migrations.CreateModel(
            name="BattlePhoto",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round", models.PositiveIntegerField()),
                ("battle", models.PositiveIntegerField()),
                ("image", models.BinaryField()),
                ("thumbnail", models.BinaryField()),
                ("width", models.PositiveIntegerField()),
                ("height", models.PositiveIntegerField()),
                ("digest", models.CharField(max_length=64)),
                ("uploaded_at", models.DateTimeField(default=estandarte.web.clock.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="battle_photos",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="photos", to="estandarte.league"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="photos", to="estandarte.seat"
                    ),
                ),
            ],
            options={
                "ordering": ["round", "battle", "pk"],
            },
        ),
        migrations.CreateModel(
            name="ArmyNotes",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("banner", models.CharField(max_length=24)),
                ("link", models.URLField(blank=True, max_length=300)),
                ("text", models.TextField(blank=True)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="army_notes", to="estandarte.seat"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("seat", "banner"), name="one_note_for_an_army")],
            },
        ),
        migrations.CreateModel(
            name="BattleStory",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round", models.PositiveIntegerField()),
                ("battle", models.PositiveIntegerField()),
                ("text", models.TextField()),
                ("written_at", models.DateTimeField(default=estandarte.web.clock.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="battle_stories",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="stories", to="estandarte.league"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="stories", to="estandarte.seat"
                    ),
                ),
            ],
            options={
                "ordering": ["round", "battle", "pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("seat", "round", "battle"), name="one_story_for_a_side")
                ],
            },
        ),
        migrations.CreateModel(
            name="FighterNotes",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("fighter", models.CharField(max_length=80)),
                ("kind", models.CharField(blank=True, max_length=120)),
                ("count", models.PositiveIntegerField(default=1)),
                ("equipment", models.TextField(blank=True)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="fighter_notes", to="estandarte.seat"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("seat", "fighter"), name="one_note_for_a_fighter")],
            },
        ),
    ]
