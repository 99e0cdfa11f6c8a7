from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0021_ratings_from_decisions"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="review",
            name="review_queue",
        ),
        migrations.AddField(
            model_name="exemption",
            name="void_reason",
            field=models.CharField(
                blank=True, help_text="Set when it is voided, since it has no entry to reverse.", max_length=200
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="mistake_count",
            field=models.PositiveSmallIntegerField(default=0, help_text="A cache: how many of them are mistakes."),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("status", "pending")), fields=["priority", "player", "-id"], name="review_queue"
            ),
        ),
    ]
