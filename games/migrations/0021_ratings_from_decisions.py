import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0020_retries"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="RatedHand",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game", models.CharField(max_length=20)),
                ("ended_at", models.DateTimeField()),
                ("waste", models.FloatField()),
                ("weight", models.FloatField()),
                ("is_fair", models.BooleanField()),
                ("lost", models.FloatField(help_text="In points, as they would be under the game's default rules.")),
                ("own_share", models.FloatField(help_text="Of the seat's decisions.")),
                (
                    "mistakes",
                    models.JSONField(
                        blank=True, default=list, help_text="The reason's code and the points lost, for each."
                    ),
                ),
            ],
        ),
        migrations.RemoveIndex(model_name="standing", name="standing_by_points"),
        migrations.RemoveField(model_name="entry", name="mu"),
        migrations.RemoveField(model_name="entry", name="sigma"),
        migrations.RemoveField(model_name="standing", name="mu"),
        migrations.RemoveField(model_name="standing", name="sigma"),
        # The ratings from results go. The reviews that are now owed for every hand bring the new ones.
        migrations.RemoveIndex(model_name="standing", name="standing_by_rating"),
        migrations.RemoveField(model_name="standing", name="rating"),
        migrations.AddField(
            model_name="standing",
            name="rating",
            field=models.IntegerField(blank=True, null=True, verbose_name="rating"),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["season", "game", "-rating", "player"], name="standing_by_rating"),
        ),
        migrations.AddField(
            model_name="standing",
            name="in_ledger",
            field=models.BooleanField(default=True, help_text="False while it has a rating, and no entry."),
        ),
        migrations.AddField(
            model_name="standing",
            name="provisional",
            field=models.BooleanField(default=True),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["season", "game", "-points", "player", "in_ledger"], name="standing_by_points"),
        ),
        migrations.AddField(
            model_name="ratedhand",
            name="hand",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.hand"
            ),
        ),
        migrations.AddField(
            model_name="ratedhand",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rated_hands",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="ratedhand",
            index=models.Index(fields=["player", "game", "ended_at"], name="rated_hand_of_player"),
        ),
        migrations.AddConstraint(
            model_name="ratedhand",
            constraint=models.UniqueConstraint(fields=("hand", "player"), name="rated_hand_once"),
        ),
    ]
