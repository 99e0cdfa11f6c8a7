import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import IntegrityError
from django.db.utils import ConnectionHandler

from config.databases.sqlite import base
from tests.support.services import eventually


@pytest.fixture
def connect(tmp_path, django_db_blocker):
    """Gives each thread its own connection to a file where SQLite itself never waits."""
    options = {"timeout": 0, "init_command": "PRAGMA journal_mode=WAL"}
    handler = ConnectionHandler({"default": {"ENGINE": base.__package__, "NAME": tmp_path / "db", "OPTIONS": options}})
    with django_db_blocker.unblock():
        handler["default"].cursor().execute("CREATE TABLE writes (writer TEXT UNIQUE)")
        yield lambda: handler["default"]
        handler.close_all()


def write(connection, writer):
    connection.cursor().execute("INSERT INTO writes VALUES (%s)", [writer])


def test_a_waiting_writer_goes_before_a_busy_one_goes_again(connect, monkeypatch):
    monkeypatch.setattr(base, "QUEUE_SECONDS", threading.TIMEOUT_MAX)
    connect().cursor().execute("BEGIN IMMEDIATE")
    write(connect(), "sweep")
    with ThreadPoolExecutor(1) as thread:
        waiting = thread.submit(lambda: write(connect(), "person"))
        eventually(base._next_in_line.locked)
        connect().commit()
        write(connect(), "sweep again")
        waiting.result()
    written = connect().cursor().execute("SELECT writer FROM writes ORDER BY rowid").fetchall()
    assert written == [("sweep",), ("person",), ("sweep again",)]


@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_the_turn_is_passed_on_however_a_transaction_ends(connect, ending):
    connect().cursor().execute("BEGIN IMMEDIATE")
    assert base._turn.locked()
    getattr(connect(), ending)()
    assert not base._turn.locked()


def test_the_turn_is_passed_on_after_a_failed_write(connect):
    write(connect(), "once")
    with pytest.raises(IntegrityError):
        write(connect(), "once")
    assert not base._turn.locked()
