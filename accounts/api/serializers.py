from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from accounts.api.fields import ConfirmationOutcome, Email, Label, Login, Name, NewPassword, Password, TimeOfDay
from accounts.faces import Face
from accounts.preferences import validate_quiet_hours, validate_time_zone
from config.rest.fields import Flag, Options, Text

MAX_LINK_LENGTH = 500


@extend_schema_serializer(examples=[OpenApiExample("A name is enough", {"name": "My program"})])
class SignUpSerializer(serializers.Serializer[Any]):
    name = Name()
    password = NewPassword(required=False, allow_blank=True, allow_null=True)
    email = Email(required=False, allow_blank=True, allow_null=True)
    invite = Text(
        required=False, allow_blank=True, max_length=100, help_text="Needed where sign-up is by invitation only."
    )


class NewAccountSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    token = serializers.CharField()


class AccountSerializer(Options):
    ignored = ("password",)

    id = serializers.IntegerField(read_only=True)
    name = Name()
    face = serializers.ChoiceField(Face.choices, allow_blank=True, help_text="Empty: my initial.")
    username = serializers.CharField(read_only=True)
    email = serializers.CharField(read_only=True)
    email_confirmed = serializers.BooleanField(read_only=True)
    confirmation_mail = ConfirmationOutcome()
    has_password = serializers.BooleanField(read_only=True)
    language = serializers.ChoiceField(settings.LANGUAGES, allow_blank=True, help_text="Empty: as the request asks.")
    time_zone = Text(allow_blank=True, validators=[validate_time_zone], help_text="An IANA name. Empty: unknown.")
    quiet_from = TimeOfDay()
    quiet_until = TimeOfDay()
    pass_if_forced = Flag(
        allow_null=True, help_text="Pass for me when I can't beat, which rivals may notice. Null: never asked."
    )
    is_program = Flag()
    link_saved = Flag(help_text="I have kept my personal link, and need no reminder.")
    holiday_until = serializers.DateTimeField(read_only=True, allow_null=True)
    admin_link_at = serializers.DateTimeField(
        read_only=True, allow_null=True, help_text="When an admin last made a sign-in link to this account."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        email = getattr(self.instance, "email", "")
        if "password" in self.initial_data or self.initial_data.get("email", email) != email:
            raise serializers.ValidationError(_("To change these, use PUT me/email/ and PUT me/password/."))
        ends = ("quiet_from", "quiet_until")
        if attrs.keys() & ends:
            # Both are saved, so that two changes at once cannot add up to too long a night.
            attrs = {end: getattr(self.instance, end) for end in ends} | attrs
            validate_quiet_hours(attrs["quiet_from"], attrs["quiet_until"])
        return attrs


class TokenSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(read_only=True)
    label = Label()  # type: ignore[assignment]
    ending = serializers.CharField(read_only=True, help_text="The token's last four characters.")
    created_at = serializers.DateTimeField(read_only=True)


class NewTokenSerializer(TokenSerializer):
    account = serializers.IntegerField(help_text="The account's id.")
    token = serializers.CharField(help_text="It is shown this once.")


class SignInSerializer(serializers.Serializer[Any]):
    login = Login(max_length=254, help_text="The account's id, username, email or name.")
    password = Password()
    label = Label()  # type: ignore[assignment]


class LinkSerializer(serializers.Serializer[Any]):
    link = Text(max_length=MAX_LINK_LENGTH)


class LinkSignInSerializer(LinkSerializer):
    label = Label()  # type: ignore[assignment]


class ConfirmationSerializer(LinkSerializer):
    password = Password(default="", allow_blank=True, help_text="The account's, unless its token is sent.")


class PasswordChangeSerializer(serializers.Serializer[Any]):
    password = NewPassword()
    current_password = Password(default="", allow_blank=True, help_text="If the account has one.")


class EmailChangeSerializer(serializers.Serializer[Any]):
    email = Email(allow_blank=True, help_text="Empty removes it. The same address gets its mail again.")
    current_password = Password(default="", allow_blank=True, help_text="If the account has one.")


class ResetRequestSerializer(serializers.Serializer[Any]):
    email = Email()
