"""What a request may say."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema_field, extend_schema_serializer
from rest_framework import serializers

from config.rest.fields import Flag, Options, Text, Whole
from games.bots import DEFAULT_LEVEL, LEVELS
from games.engine import GAMES
from games.engine.cards import NAMES, Cards, read_cards
from games.engine.errors import Malformed
from games.engine.moves import Action, Move
from games.engine.standing_orders import Otherwise
from games.play.models.holidays import DAYS_A_YEAR
from games.play.models.tables import DEFAULT_HANDS, DEFAULT_TURN_SECONDS, MAX_HANDS, MAX_TURN_SECONDS, MIN_TURN_SECONDS
from games.play.services.seating import RANDOMNESS

LARGEST_NUMBER = 2**63 - 1
MAX_PLAYS = 100

Body = serializers.Serializer[Any]


@extend_schema_field({"type": "array", "items": {"type": "string"}, "maxItems": len(NAMES), "example": ["JD", "JH"]})
class CardsField(serializers.Field[Cards, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Cards:
        if isinstance(data, list) and len(data) > len(NAMES):
            raise serializers.ValidationError(_("A play may name at most %(limit)d cards.") % {"limit": len(NAMES)})
        try:
            return read_cards(data)
        except Malformed as error:
            raise serializers.ValidationError(_("The cards can't be read: %(cause)s.") % {"cause": error}) from None


class TableOptionsSerializer(Options):
    public = Flag(required=False, help_text="List the table in the lobby while it has free seats.")
    chat_allowed = Flag(required=False)
    tracker_allowed = Flag(required=False)


class GameSerializer(Options):
    game = serializers.ChoiceField(list(GAMES))
    preset = Text(required=False, max_length=40, help_text="House rules to start from; `rules` adjusts them.")
    rules = serializers.DictField(default=dict)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        game, preset = GAMES[attrs["game"]], attrs.pop("preset", None)
        if preset is not None and preset not in game.presets:
            problem = _("This game has no such preset. It has: %(presets)s.") % {"presets": ", ".join(game.presets)}
            raise serializers.ValidationError({"preset": problem if game.presets else _("This game has no presets.")})
        try:
            return attrs | {"rules": {**game.presets.get(preset, {}), **game.read_rules(attrs["rules"])}}
        except Malformed as error:
            problem = _("The house rules can't be read: %(cause)s.") % {"cause": error}
            raise serializers.ValidationError({"rules": problem}) from None


@extend_schema_serializer(examples=[OpenApiExample("Against bots", {"game": "big_two", "bots": 3})])
class NewTableSerializer(TableOptionsSerializer, GameSerializer):
    hands = Whole(min_value=1, max_value=MAX_HANDS, default=DEFAULT_HANDS)
    turn_seconds = Whole(min_value=MIN_TURN_SECONDS, max_value=MAX_TURN_SECONDS, default=DEFAULT_TURN_SECONDS)
    bots = Whole(min_value=0, default=0, help_text="How many seats; not all of them.")
    bot_level = serializers.ChoiceField(LEVELS, default=DEFAULT_LEVEL)
    practice = Flag(default=False, help_text="No points are earned, and the strong bot gives advice.")


class JoinSerializer(Body):
    invite = Text(max_length=200, allow_blank=True)
    randomness = serializers.RegexField(RANDOMNESS, required=False)


class RandomnessSerializer(Body):
    value = serializers.RegexField(RANDOMNESS)


@extend_schema_serializer(examples=[OpenApiExample("A play", {"turn": 1, "action": "play", "cards": ["3D"]})])
class NewMoveSerializer(Body):
    turn = Whole(min_value=-LARGEST_NUMBER, max_value=LARGEST_NUMBER)
    action = serializers.ChoiceField([action.value for action in Action])
    cards = CardsField(required=False, allow_null=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        move = Move(Action(attrs["action"]), attrs.get("cards") or 0)
        if move.cards and move.action is not Action.PLAY:
            raise serializers.ValidationError({"cards": _("Only a play has cards.")})
        return {"turn": attrs["turn"], "move": move}


class PlayToCheckSerializer(Body):
    cards = CardsField()


class NewOrdersSerializer(Options):
    ignored = ("skipped", "suggested")

    hand = Whole(min_value=-LARGEST_NUMBER, max_value=LARGEST_NUMBER)
    plays = serializers.ListField(child=CardsField(), max_length=MAX_PLAYS, default=list)
    otherwise = serializers.ChoiceField([choice.value for choice in Otherwise], default=Otherwise.ASK.value)
    spare_teammate = Flag(default=False, help_text="Never beat a known teammate.")


class StopSerializer(Body):
    wanted = Flag()


class OfferSerializer(Body):
    offered = Flag()


class NewHolidaySerializer(Body):
    days = Whole(min_value=1, max_value=DAYS_A_YEAR)
