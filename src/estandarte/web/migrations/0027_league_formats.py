from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0026_idle_games"),
    ]

    operations = [
        migrations.AddField(
            model_name="league",
            name="format",
            field=models.CharField(blank=True, default="", max_length=40),
        ),
    ]
