from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0013_boards"),
    ]

    operations = [
        migrations.AddField(
            model_name="league",
            name="layout",
            field=models.TextField(default="null"),
        ),
    ]
