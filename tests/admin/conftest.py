import pytest
from django.test import Client

from games.services.keepers import Role, set_role


@pytest.fixture
def signed_in():
    def client_for(player):
        client = Client()
        client.force_login(player)
        return client

    return client_for


@pytest.fixture
def keeper(make_player):
    player = make_player("Auntie")
    set_role(player, Role.ADMIN)
    return player


@pytest.fixture
def office(signed_in, keeper):
    """The admin's browser."""
    return signed_in(keeper)
