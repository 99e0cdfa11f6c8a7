"""Django's SQLite backend, with this process's writers taking turns.

A writer that SQLite turns away sleeps and tries again. Behind a busy sweep it would seldom wake in one of the gaps, and
a person's move could wait for seconds. In a queue it waits for one transaction.
"""

import threading
from collections.abc import Callable
from typing import Any

from django.db.backends.sqlite3 import base

# After this long in the queue, a writer takes its chances with SQLite, which has the last word in any case.
QUEUE_SECONDS = 5

_next_in_line = threading.Lock()
_turn = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._has_turn = False
        self.execute_wrappers.append(self._execute_in_turn)

    def _execute_in_turn(self, execute: Callable[..., Any], sql: str, *args: Any) -> Any:
        if not self._has_turn and sql.startswith(("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")):
            self._has_turn = _wait_for_turn()
        return self._then_pass_the_turn(execute, sql, *args)

    def _commit(self) -> None:
        self._then_pass_the_turn(super()._commit)  # type: ignore[misc]

    def _rollback(self) -> None:
        self._then_pass_the_turn(super()._rollback)  # type: ignore[misc]

    def _close(self) -> None:
        self._pass_the_turn()
        super()._close()  # type: ignore[misc]

    def _then_pass_the_turn(self, action: Callable[..., Any], *args: Any) -> Any:
        try:
            return action(*args)
        finally:
            if self._has_turn and not self.connection.in_transaction:
                self._pass_the_turn()

    def _pass_the_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _turn.release()


def _wait_for_turn() -> bool:
    # With one lock alone, whoever had just let go of it could take it again before a waiter woke.
    if not _next_in_line.acquire(timeout=QUEUE_SECONDS):
        return False
    try:
        return _turn.acquire(timeout=QUEUE_SECONDS)
    finally:
        _next_in_line.release()
