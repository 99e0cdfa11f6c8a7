from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.names import MAX_NAME_LENGTH, clean_name
from accounts.passwords import MAX_PASSWORD_LENGTH


def password_field(label: StrOrPromise, autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, max_length=MAX_PASSWORD_LENGTH, widget=widget, **options)


class NameForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        widget=forms.TextInput({"autocomplete": "nickname", "maxlength": MAX_NAME_LENGTH, "data-draft": "name"}),
        error_messages={"required": _("Please give a name that others can see.")},
    )

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"])
