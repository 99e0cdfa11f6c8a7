"""The bots and the coach think in other processes, since here they would slow every request by holding the GIL."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

THINKING_SECONDS = 15
# Work that gives way to play gets about a quarter of a core that play wants too.
BEHIND_PLAY_SECONDS = 60
# On a busy machine, work of the lowest priority gets about a hundredth of a core.
BACKGROUND_SECONDS = 600

logger = logging.getLogger(__name__)


class _NamingContext(SpawnContext):
    """An executor does not say which processes are its own."""

    def __init__(self, name: str) -> None:
        self.name = name

    def Process(self, **options: Any) -> SpawnProcess:  # type: ignore[override]  # noqa: N802
        return SpawnProcess(name=self.name, **options)


class _Pool:
    """Each of its processes is started only when all the others are busy."""

    def __init__(self, name: str, size: int, niceness: int = 0) -> None:
        self._name = name
        self._new_executor = partial(ProcessPoolExecutor, size, _NamingContext(name), _set_up, (niceness,))
        self._executor: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    @contextmanager
    def opened(self) -> Iterator[None]:
        assert self._executor is None, "The pool has one owner."
        self._executor = self._new_executor()
        try:
            yield
        finally:
            with self._lock:
                executor, self._executor = self._executor, None
            self._kill_processes()
            executor.shutdown(cancel_futures=True)

    def run(self, job: Callable[[], Result], seconds: float) -> Result:
        if self._executor is None:
            return job()
        try:
            return self._attempt(job, seconds)
        except (BrokenExecutor, TimeoutError):
            return self._attempt(job, seconds)

    def _attempt(self, job: Callable[[], Result], seconds: float) -> Result:
        executor = self._executor
        try:
            if executor is None:
                raise BrokenExecutor
            return executor.submit(job).result(seconds)
        except Exception as error:
            if self._executor is None:
                # The server is stopping. That is no failure of the function, for its caller to make up for.
                raise SystemExit from None
            if isinstance(error, BrokenExecutor | TimeoutError):
                self._replace(executor)
            raise

    def _replace(self, broken: ProcessPoolExecutor | None) -> None:
        """All of it, since a process that hangs may hold the lock of the queue from which the others read."""
        with self._lock:
            if self._executor and self._executor is broken:
                logger.warning("A %s process died or hung, so they are all started anew", self._name)
                self._kill_processes()
                self._executor = self._new_executor()

    def _kill_processes(self) -> None:
        for process in multiprocessing.active_children():
            if process.name == self._name:
                process.kill()


def _set_up(niceness: int) -> None:
    # Ctrl-C reaches the whole group, but it is for the parent to say when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


_thinking = _Pool("thinking", 4)
_behind_play = _Pool("behind-play", 1, niceness=5)
_background = _Pool("background", 1, niceness=19)


@contextmanager
def process_pool() -> Iterator[None]:
    with _thinking.opened(), _behind_play.opened(), _background.opened():
        yield


def run_in_pool(
    function: Callable[[*Arguments], Result], *args: *Arguments, seconds: float = THINKING_SECONDS
) -> Result:
    """Runs a pure function that needs no Django: in another process within `process_pool`, else right here.

    If the process dies, or has not answered in `seconds`, it is tried once more in a new one.
    """
    return _thinking.run(partial(function, *args), seconds)


def run_behind_play(function: Callable[[*Arguments], Result], *args: *Arguments) -> Result:
    """As `run_in_pool`, but in a process of its own, which gives way to play and is still never starved by it."""
    return _behind_play.run(partial(function, *args), BEHIND_PLAY_SECONDS)


def run_in_background(function: Callable[[*Arguments], Result], *args: *Arguments) -> Result:
    """As `run_in_pool`, but in a process of its own, which has the CPU only when nothing else wants it."""
    return _background.run(partial(function, *args), BACKGROUND_SECONDS)
