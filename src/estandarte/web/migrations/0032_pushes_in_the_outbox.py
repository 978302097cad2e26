import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0031_comments_and_contacts"),
    ]

    operations = [
        migrations.AddField(
            model_name="notice",
            name="device",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="notices",
                to="estandarte.pushdevice",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="subject",
            field=models.CharField(blank=True, max_length=30),
        ),
        migrations.AlterField(
            model_name="notice",
            name="league",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="notices", to="estandarte.league"
            ),
        ),
    ]
