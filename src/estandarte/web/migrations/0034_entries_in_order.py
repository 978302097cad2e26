from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("estandarte", "0033_site_notes"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="entry",
            name="entries_by_chapter",
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["game", "chapter", "sequence"], name="entries_by_chapter"),
        ),
    ]
