import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0018_map_pictures"),
    ]

    operations = [
        migrations.AddField(
            model_name="league",
            name="players_choose_teams",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="team",
            field=models.CharField(blank=True, max_length=12),
        ),
        migrations.CreateModel(
            name="Team",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=12)),
                ("name", models.CharField(max_length=40)),
                ("colour", models.CharField(max_length=12)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="teams", to="estandarte.league"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [models.UniqueConstraint(fields=("league", "key"), name="one_team_for_a_key")],
            },
        ),
    ]
