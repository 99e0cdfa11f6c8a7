from importlib import import_module

import pytest
from django.apps import apps
from django.core.cache import cache
from django.db import connection
from django.db.models.signals import post_migrate
from django.dispatch import receiver
from django.test import Client
from django.utils import translation
from rest_framework.test import APIClient

from accounts.models import User
from games.club.models import Club

pytest_plugins = [
    "tests.support.admin",
    "tests.support.browser",
    "tests.support.chance",
    "tests.support.coach",
    "tests.support.server",
]


@pytest.fixture(autouse=True)
def _isolated(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    settings.CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
    settings.PAIZHUO_SENDS_EMAIL = True  # Django has put in its outbox.
    settings.WHITENOISE_AUTOREFRESH = True  # Or each test client would list every static file.
    cache.clear()
    # A request leaves its language active in the thread that answered it.
    translation.deactivate()


@receiver(post_migrate, sender=apps.get_app_config("games"))
def _seed_again(**_):
    """A transactional test ends by emptying the database, what the migrations put there included."""
    import_module("games.migrations.0002_seed_ladders").seed_ladders(apps, None)
    import_module("games.migrations.0003_seed_grade_keepers").add_group(apps, connection.schema_editor())


@pytest.fixture
def make_player(db):
    return lambda name="Mei", **fields: User.objects.create(name=name, **fields)


@pytest.fixture
def easy_points(db):
    """Tests play against easy bots, which are quick. Here those hands count."""
    Club.store(weak_bots_count=True)


@pytest.fixture
def api():
    def client_for(player):
        client = APIClient()
        client.force_authenticate(player)
        return client

    return client_for


@pytest.fixture
def page_for():
    def signed_in(player):
        client = Client()
        client.force_login(player)
        return client

    return signed_in


@pytest.fixture
def mei(make_player):
    return make_player("Mei")


@pytest.fixture
def jun(make_player):
    return make_player("Jun")


@pytest.fixture
def bo(make_player):
    return make_player("Bo")
