import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0019_teams"),
    ]

    operations = [
        migrations.AddField(
            model_name="generalsseat",
            name="rematch",
            field=models.CharField(
                blank=True, choices=[("offered", "Offered"), ("declined", "Declined")], max_length=8
            ),
        ),
        migrations.AddField(
            model_name="generalstable",
            name="is_cancelled",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="generalstable",
            name="rematch_of",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="rematch",
                to="estandarte.generalstable",
            ),
        ),
    ]
