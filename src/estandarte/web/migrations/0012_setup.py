import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0011_allowances"),
    ]

    operations = [
        migrations.CreateModel(
            name="Footing",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("home", models.PositiveIntegerField(null=True)),
                ("position", models.TextField(blank=True)),
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="estandarte.seat"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Forecast",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("trial", models.TextField()),
                ("seasons", models.JSONField(default=list)),
                ("running", models.BooleanField(default=True)),
                (
                    "league",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="estandarte.league"
                    ),
                ),
            ],
        ),
    ]
