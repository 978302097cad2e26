from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0016_malifaux_collections"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="sheet_address",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name="seat",
            name="sheet_name",
            field=models.CharField(blank=True, max_length=64),
        ),
    ]
