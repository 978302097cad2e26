import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import estandarte.web.accounts.tokens
import estandarte.web.clock


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0006_claims"),
    ]

    operations = [
        migrations.CreateModel(
            name="CalendarFeed",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "token",
                    models.CharField(default=estandarte.web.accounts.tokens.new_token, max_length=40, unique=True),
                ),
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="estandarte.seat"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DiscordChannel",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("webhook", models.TextField()),
                ("language", models.CharField(choices=[("es", "Español"), ("en", "English")], max_length=8)),
                ("site", models.CharField(max_length=300)),
                ("trouble", models.CharField(blank=True, max_length=20)),
                ("trouble_since", models.DateTimeField(null=True)),
                ("not_before", models.DateTimeField(null=True)),
                ("delivered_at", models.DateTimeField(null=True)),
                (
                    "league",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="discord", to="estandarte.league"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("kind", models.CharField(max_length=30)),
                ("round", models.PositiveIntegerField()),
                ("details", models.JSONField(default=dict)),
                ("unsent", models.JSONField(default=list)),
                ("queued_at", models.DateTimeField(default=estandarte.web.clock.now)),
                ("done_at", models.DateTimeField(null=True)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notices", to="estandarte.league"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="ReminderChoice",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("by_mail", models.BooleanField(default=False)),
                ("by_discord", models.BooleanField(default=False)),
                ("discord_id", models.CharField(blank=True, max_length=20)),
                ("site", models.CharField(blank=True, max_length=300)),
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reminder_choice",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="BattleDate",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("round", models.PositiveIntegerField()),
                ("battle", models.PositiveIntegerField()),
                ("generals", models.CharField(max_length=30)),
                ("start", models.DateTimeField(null=True)),
                ("place", models.CharField(blank=True, max_length=120)),
                ("proposed_by", models.CharField(blank=True, max_length=12)),
                ("proposed_start", models.DateTimeField(null=True)),
                ("proposed_place", models.CharField(blank=True, max_length=120)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("changed_at", models.DateTimeField(default=estandarte.web.clock.now)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="battle_dates", to="estandarte.league"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("league", "round", "battle", "generals"), name="one_date_for_a_battle"
                    )
                ],
            },
        ),
    ]
