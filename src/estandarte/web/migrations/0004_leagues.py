import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import estandarte.web.clock
import estandarte.web.models.leagues


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0003_generals"),
    ]

    operations = [
        migrations.CreateModel(
            name="League",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.SlugField(max_length=60, unique=True)),
                ("name", models.CharField(max_length=80)),
                ("description", models.TextField(blank=True)),
                ("public", models.BooleanField(default=True)),
                ("places", models.PositiveIntegerField()),
                ("time_zone", models.CharField(default="Europe/Madrid", max_length=64)),
                (
                    "invitation",
                    models.CharField(default=estandarte.web.models.leagues.new_token, max_length=32, unique=True),
                ),
                ("created_at", models.DateTimeField(default=estandarte.web.clock.now)),
                ("terrain", models.TextField()),
                ("homes", models.JSONField(default=list)),
                ("ruleset", models.TextField()),
                ("directors", models.ManyToManyField(related_name="directed_leagues", to=settings.AUTH_USER_MODEL)),
                (
                    "game",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="league",
                        to="estandarte.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=40)),
                ("faction", models.CharField(blank=True, max_length=60)),
                ("waiting", models.BooleanField(default=False)),
                ("general", models.CharField(blank=True, max_length=12)),
                ("shield", models.PositiveIntegerField()),
                ("joined_at", models.DateTimeField(default=estandarte.web.clock.now)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="estandarte.league"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["joined_at", "pk"],
            },
        ),
        migrations.CreateModel(
            name="SavedOrder",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round", models.PositiveIntegerField()),
                ("banner", models.CharField(max_length=24)),
                ("text", models.TextField()),
                ("salt", models.CharField(max_length=32)),
                ("saved_at", models.DateTimeField()),
                ("sealed", models.BooleanField(default=False)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="estandarte.seat"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="LeagueNote",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round", models.PositiveIntegerField()),
                ("at", models.DateTimeField(default=estandarte.web.clock.now)),
                ("code", models.CharField(max_length=40)),
                ("actor_label", models.TextField(blank=True)),
                ("details", models.JSONField(default=dict)),
                (
                    "actor",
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
                        on_delete=django.db.models.deletion.CASCADE, related_name="notes", to="estandarte.league"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="estandarte.seat"
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("league", "user"), name="one_seat_for_a_player"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("general", ""), _negated=True),
                fields=("league", "general"),
                name="one_seat_for_a_general",
            ),
        ),
        migrations.AddConstraint(
            model_name="savedorder",
            constraint=models.UniqueConstraint(fields=("seat", "round", "banner"), name="one_order_for_a_banner"),
        ),
    ]
