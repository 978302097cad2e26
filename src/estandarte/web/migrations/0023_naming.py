from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0022_round_snapshots"),
    ]

    operations = [
        migrations.AddField(
            model_name="league",
            name="naming",
            field=models.TextField(default="{}"),
        ),
    ]
