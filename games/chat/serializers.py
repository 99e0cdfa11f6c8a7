from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from config.rest.fields import Options, Text, Whole
from games.chat.models import MAX_MESSAGE_LENGTH, MAX_NOTES_LENGTH, Message, Phrase
from games.live.serializers import WaitSerializer
from games.play.models.tables import MAX_HANDS

MAX_ID = 2**53
MAX_MOVES = 1000
MAX_MUTED = 50


class MessageSerializer(serializers.Serializer[Message]):
    id = serializers.IntegerField()
    player = serializers.IntegerField(source="author_id")
    name = serializers.CharField(source="signature")
    phrase = serializers.ChoiceField(Phrase.choices, allow_blank=True, help_text="Empty unless it is a quick phrase.")
    text = serializers.CharField(source="words", help_text="A quick phrase is in the caller's language.")
    sent_at = serializers.DateTimeField()


class ChatSerializer(serializers.Serializer[Any]):
    messages = MessageSerializer(many=True)


class ChatQuerySerializer(WaitSerializer):
    after = serializers.IntegerField(min_value=0, max_value=MAX_ID, default=0, help_text="A message's id.")


class SaySerializer(serializers.Serializer[Any]):
    text = Text(max_length=MAX_MESSAGE_LENGTH, required=False)
    phrase = serializers.ChoiceField(Phrase.choices, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise serializers.ValidationError(_("Send either a text or a phrase."))
        return attrs


class NotebookSerializer(Options):
    notes = Text(max_length=MAX_NOTES_LENGTH, allow_blank=True, trim_whitespace=False, required=False)
    notes_version = Whole(
        min_value=0,
        max_value=MAX_ID,
        required=False,
        help_text="Grows when the notes change. Send it with `notes` to be refused if they have changed meanwhile.",
    )
    seen_results = Whole(min_value=0, max_value=MAX_HANDS, required=False, help_text="How many hands I saw end.")
    seen_moves = Whole(min_value=0, max_value=MAX_MOVES, required=False, help_text="Of the hand after those.")
    seen_message = Whole(min_value=0, max_value=MAX_ID, required=False, help_text="The last message that I read.")
    muted = serializers.ListField(
        child=Whole(min_value=1, max_value=MAX_ID),
        max_length=MAX_MUTED,
        required=False,
        help_text="The ids of players whose messages I don't get.",
    )
