import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0017_sheet_rows"),
    ]

    operations = [
        migrations.AddField(
            model_name="league",
            name="picture",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.CreateModel(
            name="MapSketch",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("picture", models.CharField(blank=True, max_length=64)),
                ("map_version", models.CharField(max_length=16)),
                ("text", models.TextField()),
                ("earlier", models.JSONField(default=list)),
                (
                    "league",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="estandarte.league"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MapPicture",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("digest", models.CharField(max_length=64)),
                ("width", models.PositiveIntegerField()),
                ("height", models.PositiveIntegerField()),
                ("small", models.BinaryField()),
                ("medium", models.BinaryField()),
                ("large", models.BinaryField()),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pictures", to="estandarte.league"
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("league", "digest"), name="one_copy_of_a_picture")],
            },
        ),
    ]
