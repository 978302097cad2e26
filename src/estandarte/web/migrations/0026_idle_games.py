from django.db import migrations, models

import estandarte.web.clock


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0025_tracked_games"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="idle_from",
            field=models.DateTimeField(default=estandarte.web.clock.now),
        ),
    ]
