"""Someone else's change that names a player, made while that player's deletion is not yet committed."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from config import queue
from games.play.services import halts
from games.play.services.rematches import rematch
from games.points.models import Member, player_code
from games.points.selectors.members import Row
from games.points.services.imports import import_standings
from games.site.services import delete_account
from tests.support.services import eventually, someone_waits_for_me
from tests.support.tables import seat_table

pytestmark = [pytest.mark.postgresql, pytest.mark.django_db(transaction=True)]


@pytest.fixture(autouse=True)
def _no_broker(monkeypatch):
    monkeypatch.setattr(queue, "_hand_over", lambda name, args: None)


def while_deleting(player, change):
    def run():
        try:
            return change()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread, transaction.atomic():
        delete_account(player)
        outcome = thread.submit(run)
        eventually(lambda: outcome.done() or someone_waits_for_me())
    return outcome.result()


def test_a_rematch_keeps_no_seat_for_them(mei, jun):
    table = seat_table("big_two", [mei, jun])
    halts.end(table.id)
    assert while_deleting(jun, lambda: rematch(table.id, mei)).status == "playing"


def test_an_import_does_not_store_their_name_again(mei, jun):
    rows = [Row(2, "Jun", 40, player_code(jun))]
    assert while_deleting(jun, lambda: import_standings("big_two", rows, {2: "set 0"}, mei)) == []
    assert not Member.objects.exists()
