import re

import pytest
from django.test import Client
from rest_framework.test import APIClient

from accounts import mail
from accounts.limits import API_REQUESTS
from accounts.tokens import issue_token

PASSWORD = "correct horse"


@pytest.fixture(autouse=True)
def _limits_on(settings):
    settings.PAIZHUO_THROTTLE = True
    API_REQUESTS.counts.clear()


@pytest.fixture
def stranger(db):
    return APIClient()


@pytest.fixture
def make_member(make_player):
    """A player with a password."""

    def make(name="Mei", password=PASSWORD, **fields):
        player = make_player(name, **fields)
        player.set_password(password)
        player.save()
        return player

    return make


@pytest.fixture
def mailed_links(mailoutbox, django_capture_on_commit_callbacks, monkeypatch):
    """`mailed_links(action)` is every link in the mail that the action sends."""
    monkeypatch.setattr(mail, "PATIENCE_SECONDS", 60)

    def run(action):
        before = len(mailoutbox)
        with django_capture_on_commit_callbacks(execute=True):
            action()
        return [link for message in mailoutbox[before:] for link in re.findall(r"http\S+", message.body)]

    return run


def bearer(token):
    return APIClient(headers={"Authorization": f"Bearer {token}"})


def program_of(player):
    return bearer(issue_token(player)[1])


def browser_of(player):
    client = Client()
    client.force_login(player)
    return client


def signed_in(client):
    """The id of the player whom the client's token or session opens, or None."""
    return client.get("/api/v1/me/").json().get("id")
