import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0012_setup"),
    ]

    operations = [
        migrations.AddField(
            model_name="league",
            name="borders",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="league",
            name="place_details",
            field=models.TextField(default="{}"),
        ),
        migrations.AddField(
            model_name="league",
            name="shape",
            field=models.CharField(default="square", max_length=20),
        ),
        migrations.CreateModel(
            name="GivenName",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("square", models.PositiveIntegerField(null=True)),
                ("banner", models.CharField(blank=True, max_length=24)),
                ("name", models.CharField(max_length=60)),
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
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="given_names", to="estandarte.seat"
                    ),
                ),
            ],
        ),
    ]
