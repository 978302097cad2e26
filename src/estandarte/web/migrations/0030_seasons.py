import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0029_own_words"),
    ]

    operations = [
        migrations.AddField(
            model_name="footing",
            name="veterans",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="league",
            name="archived_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="league",
            name="club",
            field=models.CharField(blank=True, db_index=True, default="", max_length=40),
        ),
        migrations.AddField(
            model_name="league",
            name="season",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.CreateModel(
            name="ReturnInvitation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=40)),
                ("faction", models.CharField(blank=True, max_length=60)),
                ("shield", models.PositiveIntegerField()),
                ("veterans", models.TextField()),
                ("fighter_notes", models.JSONField(default=dict)),
                ("answered", models.BooleanField(default=False)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="return_invitations",
                        to="estandarte.league",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="return_invitations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [models.UniqueConstraint(fields=("league", "user"), name="one_invitation_for_a_player")],
            },
        ),
    ]
