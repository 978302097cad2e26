import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import estandarte.web.accounts.tokens


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0005_stories_and_armies"),
    ]

    operations = [
        migrations.AddField(
            model_name="savedorder",
            name="entered_by",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="contact",
            field=models.EmailField(blank=True, max_length=254),
        ),
        migrations.CreateModel(
            name="Claim",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "token",
                    models.CharField(default=estandarte.web.accounts.tokens.new_token, max_length=40, unique=True),
                ),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="claims", to="estandarte.league"
                    ),
                ),
                (
                    "seat",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="claim",
                        to="estandarte.seat",
                    ),
                ),
            ],
        ),
    ]
