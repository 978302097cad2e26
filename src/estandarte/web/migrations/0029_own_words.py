import django.db.models.deletion
from django.db import migrations, models

import estandarte.web.clock


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0028_battle_lists"),
    ]

    operations = [
        migrations.CreateModel(
            name="BoardItem",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[("announcement", "Announcement"), ("page", "Page"), ("link", "Link")], max_length=12
                    ),
                ),
                ("title", models.CharField(max_length=100)),
                ("text", models.TextField(blank=True)),
                ("address", models.URLField(blank=True, max_length=500)),
                ("members_only", models.BooleanField(default=False)),
                ("posted_at", models.DateTimeField(default=estandarte.web.clock.now)),
                ("edited_at", models.DateTimeField(null=True)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="board_items", to="estandarte.league"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("league", "number"), name="one_board_item_for_a_number")
                ],
            },
        ),
        migrations.CreateModel(
            name="RuleText",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("rule", models.CharField(max_length=40)),
                ("text", models.CharField(max_length=4000)),
                ("replaces", models.BooleanField(default=False)),
                ("saved_at", models.DateTimeField(default=estandarte.web.clock.now)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rule_texts", to="estandarte.league"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("league", "rule"), name="one_text_for_a_rule")],
            },
        ),
    ]
