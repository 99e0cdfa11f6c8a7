"""What concerns the whole club: its settings, every clock at once, and the log."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.admin.base import Deed
from games.admin.lists import Browse
from games.admin.site import site
from games.models.site import Club
from games.services import halts
from games.services.keepers import change_settings


class ClubDeed(Deed[Club]):
    def get_subject(self) -> Club:
        return Club.load()

    def label(self, subject: Club) -> str:
        return ""

    def way_back(self, subject: Club) -> str:
        return reverse("admin:index")


class SettingsForm(forms.ModelForm[Club]):
    class Meta:
        model = Club
        fields = ["open_sign_up", "least_people"]


class ChangeSettings(ClubDeed):
    title = _("Club settings")
    button = _("Save")
    form_class = SettingsForm

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"instance": Club.load()}

    def perform(self, subject: Club, **answers: Any) -> str:
        change_settings(**answers)
        fields = SettingsForm.base_fields
        values = (f"{capfirst(fields[name].label)}: {_shown(value)}" for name, value in answers.items())
        return gettext("Saved the settings. %s.") % ". ".join(values)


def _shown(value: object) -> object:
    return (gettext("yes") if value else gettext("no")) if isinstance(value, bool) else value


class PauseClocks(ClubDeed):
    title = _("Pause every clock")
    explanation = _("Play goes on at every table, but nobody times out until you resume the clocks.")

    def perform(self, subject: Club, **answers: Any) -> str:
        halts.pause_all_clocks()
        return gettext("Paused every clock.")


class ResumeClocks(ClubDeed):
    title = _("Resume every clock")
    explanation = _("The clocks run again. A table that you paused by itself stays paused.")

    def perform(self, subject: Club, **answers: Any) -> str:
        halts.resume_all_clocks()
        return gettext("Resumed every clock.")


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
