from django.db import migrations, models

import estandarte.web.clock


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0024_push_devices"),
    ]

    operations = [
        migrations.CreateModel(
            name="TrackedGame",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=32, unique=True)),
                ("sheet", models.TextField(default="{}")),
                ("changed_at", models.DateTimeField(db_index=True, default=estandarte.web.clock.now)),
            ],
        ),
    ]
