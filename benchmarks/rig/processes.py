import signal
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

PATIENCE = 120


def free_port() -> int:
    """A connection is left closing on it, so that for the next minute the system gives it to nobody else."""
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()):
        listener.accept()[0].close()
        return int(listener.getsockname()[1])


def wait_until(condition: Callable[[], object], what: str, seconds: float = PATIENCE) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}")
        time.sleep(0.1)


class Process:
    """A program that can be started again after it is killed. Its output is appended to `log`."""

    def __init__(self, command: Sequence[str | Path], log: Path, **options: Any) -> None:
        self._command, self.log, self._options = command, log, options
        self._running: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        with self.log.open("ab") as log:
            self._running = subprocess.Popen(self._command, stdout=log, stderr=log, **self._options)

    def send(self, number: signal.Signals) -> None:
        if self._running:
            self._running.send_signal(number)

    def stop(self, number: signal.Signals = signal.SIGKILL) -> int | None:
        """Returns the exit code, if it had been started. One that outstays the signal is killed."""
        running, self._running = self._running, None
        if running is None:
            return None
        running.send_signal(number)
        try:
            return running.wait(PATIENCE)
        finally:
            running.kill()

    @property
    def is_running(self) -> bool:
        return self._running is not None and self._running.poll() is None

    @property
    def stats(self) -> psutil.Process:
        assert self._running is not None
        return psutil.Process(self._running.pid)

    def memory(self) -> int:
        """Resident bytes, its children's too."""
        total = 0
        for process in [self.stats, *self.stats.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total
