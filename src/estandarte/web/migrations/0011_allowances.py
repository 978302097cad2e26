from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0010_checksums"),
    ]

    operations = [
        migrations.CreateModel(
            name="Allowance",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("used", models.PositiveIntegerField(default=0)),
                ("ends_at", models.DateTimeField()),
            ],
        ),
    ]
