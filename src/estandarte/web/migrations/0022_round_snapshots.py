import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("estandarte", "0021_challenge_leagues")]

    operations = [
        migrations.AddField(model_name="job", name="due_set_at", field=models.DateTimeField(null=True)),
        # Those of an earlier release are of no use to this one, which folds them again from the journal.
        migrations.DeleteModel(name="Snapshot"),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("chapter", models.IntegerField()),
                ("sequence", models.PositiveIntegerField()),
                ("stamp", models.CharField(max_length=32)),
                ("shape", models.CharField(max_length=64)),
                ("checksum", models.CharField(max_length=32)),
                ("body", models.TextField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="snapshots", to="estandarte.game"
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["game", "sequence"], name="snapshots_in_order")],
                "constraints": [models.UniqueConstraint(fields=("game", "chapter"), name="one_snapshot_for_a_chapter")],
            },
        ),
    ]
