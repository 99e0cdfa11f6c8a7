from django.apps.registry import Apps
from django.db import migrations

LADDER = [
    (0, "Private", "列兵", "列兵"),
    (10, "Private First Class", "上等兵", "上等兵"),
    (25, "Corporal", "下士", "下士"),
    (45, "Sergeant", "中士", "中士"),
    (75, "Staff Sergeant", "上士", "上士"),
    (115, "Second Lieutenant", "少尉", "少尉"),
    (165, "Lieutenant", "中尉", "中尉"),
    (225, "Captain", "上尉", "上尉"),
    (300, "Major", "少校", "少校"),
    (400, "Lieutenant Colonel", "中校", "中校"),
    (550, "Colonel", "上校", "上校"),
    (750, "Senior Colonel", "大校", "大校"),
    (1000, "Major General", "少将", "少將"),
    (1400, "Lieutenant General", "中将", "中將"),
    (2000, "General", "上将", "上將"),
    (3000, "Marshal", "元帅", "元帥"),
]
# Big Two's scores are larger.
SCALES = {"red_ten": 1, "big_two": 5}


def seed_ladders(apps: Apps, schema_editor: object) -> None:
    grade = apps.get_model("games", "Grade")
    for game, scale in SCALES.items():
        if not grade.objects.filter(game=game).exists():
            grade.objects.bulk_create(
                grade(game=game, threshold=threshold * scale, title_en=en, title_zh_hans=hans, title_zh_hant=hant)
                for threshold, en, hans, hant in LADDER
            )


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(seed_ladders, migrations.RunPython.noop)]
