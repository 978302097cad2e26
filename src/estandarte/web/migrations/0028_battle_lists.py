import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0027_league_formats"),
    ]

    operations = [
        migrations.CreateModel(
            name="BattleFighterNotes",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("fighter", models.CharField(max_length=80)),
                ("kind", models.CharField(blank=True, max_length=120)),
                ("count", models.PositiveIntegerField(default=1)),
                ("equipment", models.TextField(blank=True)),
                ("round", models.PositiveIntegerField()),
                ("battle", models.PositiveIntegerField()),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="battle_fighter_notes",
                        to="estandarte.seat",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("seat", "round", "battle", "fighter"), name="one_note_for_a_battles_fighter"
                    )
                ],
            },
        ),
    ]
