"""The entry point of both `manage.py` and the installed `paizhuo` program."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

from config import environment

# These need no site, so they read no settings and make no data folder.
RECORD_COMMANDS = ("replay", "advise")
# These only read a site, so they must not make a new one in a mistyped folder.
READING_COMMANDS = ("audit", "backup")


def main() -> None:
    if len(sys.argv) > 1 and sys.argv[1] in RECORD_COMMANDS:
        settings.configure()
        load_command_class("games", sys.argv[1]).run_from_argv(sys.argv)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        if len(sys.argv) > 1 and sys.argv[1] in READING_COMMANDS and not {"-h", "--help"} & set(sys.argv):
            environment.check_site_exists()
        settings.INSTALLED_APPS  # noqa: B018 (Django would hide a bad setting behind "Unknown command")
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line(sys.argv)
