from typing import Any

from rest_framework import serializers

from config.rest.fields import Options, Whole
from games.bots.reasons import Code
from games.engine import GAMES
from games.engine.cards import names
from games.play.serializers.responses import Shape
from games.replays.retries.selectors import Mistake
from games.replays.serializers import MistakeSerializer


class RetrySerializer(Options):
    index = Whole(min_value=0, help_text="Of my move in the hand's record, from 0. I must have had a choice there.")


class MistakesQuerySerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(list(GAMES), required=False)


class TrySerializer(Shape):
    table = serializers.UUIDField()
    score = serializers.IntegerField(allow_null=True, help_text="Null while it is in play.")


class ListedMistakeSerializer(MistakeSerializer):
    table = serializers.UUIDField(source="hand.table_id")
    hand = serializers.IntegerField(source="hand.number")
    game = serializers.ChoiceField(list(GAMES), source="hand.table.game")
    ended_at = serializers.DateTimeField(source="hand.ended_at")
    cards = serializers.ListField(child=serializers.CharField(), source="held", help_text="Those that I held.")
    to_beat = serializers.SerializerMethodField(help_text="Empty if there was nothing to beat.")
    reason = serializers.CharField(allow_null=True)
    reason_kind = serializers.ChoiceField([code.value for code in Code], allow_null=True)
    score = serializers.IntegerField(help_text="Mine in that hand.")
    retries = TrySerializer(many=True, help_text="Oldest first.")

    def get_to_beat(self, mistake: Mistake) -> list[str]:
        return names(mistake.view.to_beat.cards) if mistake.view.to_beat else []
