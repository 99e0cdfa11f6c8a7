from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts import passwords
from accounts.backends import SIGN_IN_FAILED
from accounts.errors import Suspended
from accounts.faces import Face
from accounts.forms import NameForm, password_field
from accounts.models import MAX_LABEL_LENGTH, User
from accounts.names import clean_line
from accounts.preferences import validate_quiet_hours, zone_choices


def own_zone_choices() -> list[tuple[str, StrOrPromise]]:
    return [("", _("As my browser says")), *zone_choices()]


class SignInForm(AuthenticationForm):
    error_messages = AuthenticationForm.error_messages | {"invalid_login": SIGN_IN_FAILED}
    password = password_field(_("Password"), "current-password")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Django has just cut its own field down to the length of a username.
        self.fields["username"] = forms.CharField(
            label=_("Name, email or player number"),
            max_length=254,
            widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
        )

    def clean(self) -> dict[str, Any]:
        try:
            return super().clean()
        except Suspended as refusal:
            raise forms.ValidationError(refusal.detail, refusal.code) from None


class ResetRequestForm(forms.Form):
    email = forms.EmailField(label=_("Email"), max_length=254, widget=forms.EmailInput({"autocomplete": "email"}))


class ProofForm(forms.Form):
    password = password_field(_("Password"), "current-password")


class PreferencesForm(NameForm):
    language = forms.ChoiceField(
        label=_("Language"), required=False, choices=[("", _("As my browser says")), *settings.LANGUAGES]
    )
    time_zone = forms.ChoiceField(label=_("Time zone"), required=False, choices=own_zone_choices)
    quiet_from = forms.TimeField(label=_("From"), required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    quiet_until = forms.TimeField(label=_("Until"), required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    pass_if_forced = forms.BooleanField(
        label=_("Pass for me when I can't beat"),
        required=False,
        help_text=_("Nobody waits for a turn with no choice, but a quick pass can tell rivals that you had none."),
    )
    is_program = forms.BooleanField(
        label=_("This account is a program"), required=False, help_text=_("It is labelled so, and ranked apart.")
    )

    def __init__(self, player: User, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.initial = {field: getattr(player, field) for field in self.fields}

    def clean(self) -> None:
        if not self.has_error("quiet_from") and not self.has_error("quiet_until"):
            validate_quiet_hours(self.cleaned_data["quiet_from"], self.cleaned_data["quiet_until"])

    def choices(self) -> dict[str, Any]:
        """An unticked box that was never asked about stays unasked."""
        unasked = self.initial["pass_if_forced"] is None and not self.cleaned_data["pass_if_forced"]
        return self.cleaned_data | ({"pass_if_forced": None} if unasked else {})


class FaceForm(forms.Form):
    face = forms.ChoiceField(required=False, choices=[*Face.choices, ("", _("My initial"))], widget=forms.RadioSelect)


class GuardedForm(forms.Form):
    """Asks for the current password, if there is one."""

    current_password = password_field(_("Current password"), "current-password")

    def __init__(self, user: User, *, locked_out: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.user = user
        if locked_out or not user.has_password:
            del self.fields["current_password"]

    def clean(self) -> None:
        if "current_password" in self.cleaned_data:
            passwords.check_current_password(self.user, self.cleaned_data["current_password"])


class PasswordForm(GuardedForm):
    password = password_field(_("New password"), "new-password", help_text=_("At least 8 characters."))
    again = password_field(_("New password, again"), "new-password")

    def clean(self) -> None:
        if "password" in self.cleaned_data and self.cleaned_data["password"] != self.cleaned_data.get("again"):
            self.add_error("again", _("The two passwords differ."))
        super().clean()

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password, self.user)
        return password

    def save(self) -> User:
        passwords.set_password(self.user, self.cleaned_data["password"])
        return self.user


class EmailForm(GuardedForm):
    field_order = ["email"]
    email = forms.EmailField(
        label=_("Email"),
        required=False,
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "email"}),
        help_text=_("Other players never see it. Leave it empty to remove it."),
    )


class TokenForm(forms.Form):
    label = forms.CharField(label=_("What is it for?"), required=False, max_length=MAX_LABEL_LENGTH)

    def clean_label(self) -> str:
        return clean_line(self.cleaned_data["label"], MAX_LABEL_LENGTH)
