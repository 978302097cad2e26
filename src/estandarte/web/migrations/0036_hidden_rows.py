from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0035_drop_outdated_jobs"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="erase_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="league",
            name="erase_at",
            field=models.DateTimeField(null=True),
        ),
    ]
