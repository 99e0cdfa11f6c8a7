"""What concerns the whole club: its settings, and the admin log."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.preferences import zone_choices
from games.club.admin.base import AdminAction
from games.club.admin.lists import Browse
from games.club.admin.site import site
from games.club.models import Club


class ClubAction(AdminAction[Club]):
    def get_subject(self) -> Club:
        return Club.load()

    def label(self, subject: Club) -> str:
        return ""

    def way_back(self, subject: Club) -> str:
        return reverse("admin:index")


class SettingsForm(forms.ModelForm[Club]):
    class Meta:
        model = Club
        fields = ["open_sign_up", "least_people", "weak_bots_count", "time_zone"]
        widgets = {"time_zone": forms.Select(choices=zone_choices())}


class ChangeSettings(ClubAction):
    title = _("Club settings")
    button = _("Save")
    form_class = SettingsForm

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"instance": Club.load()}

    def perform(self, subject: Club, **answers: Any) -> str:
        Club.store(**answers)
        fields = SettingsForm.base_fields
        values = (f"{capfirst(fields[name].label)}: {_shown(value)}" for name, value in answers.items())
        return gettext("Saved the settings. %s.") % ". ".join(values)


def _shown(value: object) -> object:
    return (gettext("yes") if value else gettext("no")) if isinstance(value, bool) else value


@admin.register(LogEntry, site=site)
class LogAdmin(Browse[LogEntry]):
    list_title = _("Admin log")
    list_display = ["action_time", "who", "subject", "what"]
    list_display_links = None
    list_select_related = ["user"]
    search_fields = ["user__name", "object_repr", "change_message"]
    search_help_text = _("A name, or words from what was done.")

    @admin.display(description=_("Who"))
    def who(self, entry: LogEntry) -> str:
        return entry.user.name

    @admin.display(description=_("About"))
    def subject(self, entry: LogEntry) -> str:
        return entry.object_repr

    @admin.display(description=_("What"))
    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message()
