import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from config.web.application import Application  # noqa: E402 (it imports models)

application = Application()
