import pytest
from django.test import Client

from tests.support.tables import play_hand, seat_table


@pytest.fixture
def mei(make_player):
    return make_player("Mei")


@pytest.fixture
def jun(make_player):
    return make_player("Jun")


@pytest.fixture
def page_for():
    def signed_in(player):
        client = Client()
        client.force_login(player)
        return client

    return signed_in


@pytest.fixture
def played(mei, jun):
    """Mei and Jun's table, with hand 1 ended and hand 2 in play."""
    table = seat_table("big_two", [mei, jun], hands=3)
    play_hand(table)
    return table
