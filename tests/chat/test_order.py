from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from config import queue
from games.chat.models import Message
from games.chat.services import say
from tests.support.deals import known_table
from tests.support.services import eventually, someone_waits_for_me


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_no_message_can_be_read_before_one_with_a_lower_id(mei, bo, monkeypatch):
    monkeypatch.setattr(queue, "_hand_over", lambda name, args: None)
    table = known_table("big_two", [mei, bo])

    def reply():
        try:
            say(table.id, bo, text="second")
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread, transaction.atomic():
        say(table.id, mei, text="first")
        replied = thread.submit(reply)
        eventually(lambda: replied.done() or someone_waits_for_me())
        assert not replied.done()
    replied.result()
    assert [message.text for message in Message.objects.order_by("id")] == ["first", "second"]
