from typing import Any

from rest_framework import serializers

from config.rest.fields import Flag, Options, Text, Whole
from games.notices.channels import ADDABLE_KINDS, TRANSPORTS
from games.notices.channels.chat import MAX_PASTED
from games.notices.models import Channel


class ChannelSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    kind = serializers.ChoiceField(list(TRANSPORTS))
    on = serializers.BooleanField(source="is_on")
    rejected = serializers.BooleanField(source="is_rejected", help_text="It is off because its service refused it.")
    digest_hour = serializers.IntegerField(allow_null=True, help_text="In my zone; null sends as things happen.")
    failures = serializers.IntegerField(help_text="Tries in a row that have failed.")
    created_at = serializers.DateTimeField()

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        # A serializer cannot declare a field by this name, which is one of its own attributes.
        return super().get_fields() | {"label": serializers.CharField(help_text=Channel.label.field.help_text)}


class NewChannelSerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(ADDABLE_KINDS)
    address = Text(max_length=MAX_PASTED, help_text="A webhook's address, a bot's token, or a subscription's endpoint.")
    chat_id = Text(max_length=MAX_PASTED, required=False, allow_blank=True, help_text="Telegram only.")
    secret = Text(max_length=MAX_PASTED, required=False, allow_blank=True, help_text="DingTalk only.")
    p256dh = Text(max_length=MAX_PASTED, required=False, help_text="Push only, which needs it.")
    auth = Text(max_length=MAX_PASTED, required=False, help_text="Push only, which needs it.")


class ChannelChangeSerializer(Options):
    ignored = ("id", "kind", "label", "rejected", "failures", "created_at")

    on = Flag(required=False)
    digest_hour = Whole(min_value=0, max_value=23, allow_null=True, required=False)


class ChannelsSerializer(serializers.Serializer[Any]):
    channels = ChannelSerializer(many=True)
    push_key = serializers.CharField(help_text="The `applicationServerKey` that a browser subscribes with.")


class NudgeSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField()
    name = serializers.CharField()
    language = serializers.CharField()
    text = serializers.CharField()
