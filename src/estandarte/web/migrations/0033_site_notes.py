import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import estandarte.web.clock


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0032_pushes_in_the_outbox"),
    ]

    operations = [
        migrations.CreateModel(
            name="SiteNote",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("at", models.DateTimeField(default=estandarte.web.clock.now)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("appointed", "Appointed"),
                            ("stood_down", "Stood Down"),
                            ("league_deleted", "League Deleted"),
                        ],
                        max_length=20,
                    ),
                ),
                ("league_name", models.CharField(blank=True, max_length=80)),
                ("backup", models.CharField(blank=True, max_length=200)),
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
                    "person",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
