from typing import Any

from rest_framework import serializers

from games.engine import GAMES
from games.play.counting import NoPoints
from games.points.models import Entry, Season
from games.points.selectors.leaderboard import SORTS
from games.points.selectors.losses import AVERAGED_HANDS
from games.points.skill import LATEST_HANDS

Shape = serializers.Serializer[Any]


class LeaderboardQuery(Shape):
    sort = serializers.ChoiceField(SORTS, default=SORTS[0])
    season = serializers.IntegerField(required=False, help_text="A season's id. Without one, all time.")
    programs = serializers.BooleanField(default=False, help_text="List the programs instead of the people.")


class LedgerQuery(Shape):
    game = serializers.ChoiceField(list(GAMES), required=False)


class GradeTitlesSerializer(Shape):
    en = serializers.CharField(source="title_en")
    zh_hans = serializers.CharField(source="title_zh_hans", allow_blank=True)
    zh_hant = serializers.CharField(source="title_zh_hant", allow_blank=True)


class GradeSerializer(Shape):
    level = serializers.IntegerField(help_text="Its place on the ladder, from 1.")
    title = serializers.CharField(source="grade.title", help_text="In the caller's language.")
    titles = GradeTitlesSerializer(source="grade")
    threshold = serializers.IntegerField(source="grade.threshold")
    insignia = serializers.CharField(source="insignia_url", help_text="The path of an SVG image.")


class LadderSerializer(Shape):
    game = serializers.ChoiceField(list(GAMES))
    grades = GradeSerializer(many=True)


class SeasonSerializer(serializers.ModelSerializer[Season]):
    class Meta:
        model = Season
        fields = ["id", "name", "first_day", "last_day"]


class ListedPlayerSerializer(Shape):
    id = serializers.IntegerField()
    name = serializers.CharField()
    program = serializers.BooleanField(source="is_program")


class FiguresSerializer(Shape):
    points = serializers.IntegerField(source="standing.points")
    rating = serializers.IntegerField(source="standing.rating", allow_null=True, help_text="Null if no hand is rated.")
    provisional = serializers.BooleanField(source="standing.provisional", help_text="The rating rests on few hands.")
    hands = serializers.IntegerField(source="standing.hands")
    wins = serializers.IntegerField(source="standing.wins")


class PlaceSerializer(FiguresSerializer):
    rank = serializers.IntegerField(help_text="Equal players share one.")
    player = ListedPlayerSerializer(source="standing.player")
    grade = serializers.CharField(source="rung.grade.title", allow_null=True, help_text="From all-time points.")


class RoleFiguresSerializer(Shape):
    role = serializers.CharField()
    hands = serializers.IntegerField()
    wins = serializers.IntegerField()
    points = serializers.IntegerField()
    best = serializers.IntegerField(help_text="The highest score in one hand.")


class PointsAtSerializer(Shape):
    at = serializers.DateTimeField()
    points = serializers.IntegerField()


class LostAtSerializer(Shape):
    at = serializers.DateTimeField()
    points = serializers.FloatField()


class KindOfMistakeSerializer(Shape):
    code = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    times = serializers.IntegerField()
    points = serializers.FloatField(help_text="What they cost in all.")


class LossesSerializer(Shape):
    """What my decisions cost in rated hands, in points as they would be under the game's default rules."""

    hands = serializers.IntegerField()
    per_hand = serializers.FloatField(allow_null=True, help_text=f"Over the latest {AVERAGED_HANDS} hands.")
    history = LostAtSerializer(many=True, help_text="`per_hand` over time, oldest first, at up to 200 moments.")
    costliest_mistake = KindOfMistakeSerializer(
        source="costliest", allow_null=True, help_text=f"Its kind, over the latest {LATEST_HANDS} hands."
    )


class GameProfileSerializer(FiguresSerializer):
    rank = serializers.IntegerField(allow_null=True, help_text="By all-time points.")
    grade = GradeSerializer(source="rung", allow_null=True)
    next_grade = GradeSerializer(source="next_rung", allow_null=True)
    points_to_next = serializers.IntegerField(allow_null=True)
    best = serializers.IntegerField(allow_null=True, help_text="The highest score in one hand.")
    roles = RoleFiguresSerializer(many=True)
    history = PointsAtSerializer(many=True, help_text="The total over time, oldest first, at up to 200 moments.")
    losses = LossesSerializer(allow_null=True, help_text="Null in anyone's profile but my own.")


class PlayerProfileSerializer(Shape):
    id = serializers.IntegerField(source="player.id")
    name = serializers.CharField(source="player.name")
    program = serializers.BooleanField(source="player.is_program")
    games = serializers.DictField(child=GameProfileSerializer())


class LedgerEntrySerializer(Shape):
    id = serializers.IntegerField()
    at = serializers.DateTimeField(source="created_at")
    game = serializers.ChoiceField(list(GAMES))
    kind = serializers.ChoiceField(Entry.Kind.values)
    points = serializers.IntegerField()
    table = serializers.UUIDField(source="hand.table_id", allow_null=True)
    hand = serializers.IntegerField(source="hand.number", allow_null=True, help_text="Its number at that table.")
    pad_hand = serializers.UUIDField(source="pad_hand_id", allow_null=True, help_text="If played with real cards.")
    role = serializers.CharField(allow_blank=True)
    voided = serializers.BooleanField(help_text="Whether a later entry reverses this one.")
    reason = serializers.CharField(allow_blank=True, help_text="The admin's, for an adjustment or a void.")


class HandPointsSerializer(Shape):
    counts_for_points = serializers.BooleanField(source="counts")
    why_no_points = serializers.ChoiceField(NoPoints.values, source="no_points", allow_null=True)
    void_reason = serializers.CharField(allow_null=True, help_text="Null unless voided.")


class PromotionSerializer(Shape):
    game = serializers.ChoiceField(list(GAMES))
    grade = GradeSerializer(source="rung")
