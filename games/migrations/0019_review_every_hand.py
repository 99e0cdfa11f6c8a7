from itertools import islice

from django.apps.registry import Apps
from django.db import migrations, models

ASKED = 2


def owe_reviews(apps: Apps, schema_editor: object) -> None:
    """Every person's ended hand, oldest first, since the highest id is reviewed first.

    The reviews that exist hold only mistakes, so they are made again. Whoever was waiting for one keeps their place.
    """
    review_model = apps.get_model("games", "Review")
    awaited = set(review_model.objects.filter(status="pending").values_list("hand", "player"))
    review_model.objects.all().delete()
    owed = (
        review_model(hand_id=hand, player_id=player, seat=seat, priority=ASKED if (hand, player) in awaited else 0)
        for hand, seat, player in _dealt_to_people(apps)
    )
    while batch := list(islice(owed, 1000)):
        review_model.objects.bulk_create(batch, ignore_conflicts=True)


def _dealt_to_people(apps: Apps) -> list[tuple[int, int, int]]:
    tenures = apps.get_model("games", "Tenure").objects
    later = tenures.filter(
        table=models.OuterRef("table"),
        seat=models.OuterRef("seat"),
        from_hand__gt=models.OuterRef("from_hand"),
        from_hand__lte=models.OuterRef("number"),
    )
    dealt = tenures.annotate(
        hand=models.F("table__hands__id"),
        number=models.F("table__hands__number"),
        ended_at=models.F("table__hands__ended_at"),
    ).filter(
        ~models.Exists(later),
        ended_at__isnull=False,
        from_hand__lte=models.F("number"),
        player__isnull=False,
        player__deleted_at__isnull=True,
    )
    return list(dealt.order_by("ended_at", "hand", "seat").values_list("hand", "seat", "player"))


class Migration(migrations.Migration):
    dependencies = [("games", "0018_index_event_tables")]

    operations = [
        migrations.RemoveIndex(model_name="review", name="review_pending"),
        migrations.RemoveField(model_name="review", name="mistakes"),
        migrations.AddField(
            model_name="review",
            name="deal",
            field=models.FloatField(blank=True, help_text="What the cards were worth before any move.", null=True),
        ),
        migrations.AddField(
            model_name="review",
            name="lost",
            field=models.FloatField(blank=True, help_text="A cache: what the decisions cost in all.", null=True),
        ),
        migrations.AddField(
            model_name="review",
            name="decisions",
            field=models.JSONField(blank=True, default=list, help_text="As `games.replays.decisions` writes them."),
        ),
        migrations.AddField(
            model_name="review",
            name="priority",
            field=models.PositiveSmallIntegerField(choices=[(0, "Unasked"), (1, "Awaited"), (2, "Asked")], default=0),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("status", "pending")), fields=["-priority", "-id"], name="review_queue"
            ),
        ),
        migrations.RunPython(owe_reviews, migrations.RunPython.noop),
    ]
