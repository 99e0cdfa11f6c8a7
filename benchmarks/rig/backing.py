"""A PostgreSQL and a Redis of our own, which may be killed."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg
import redis

from benchmarks.rig.processes import Process, free_port, wait_until


def _postgres_programs() -> Path | None:
    # Debian keeps the server's programs off the PATH.
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).parent if found else None


def can_run_services() -> bool:
    return bool(_postgres_programs() and shutil.which("redis-server"))


class Postgres:
    def __init__(self, cluster: Path, log: Path) -> None:
        programs, self._port = _postgres_programs(), free_port()
        assert programs is not None
        options: dict[str, Any] = {"cwd": cluster}
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            shutil.chown(cluster, "nobody")
            options["user"] = "nobody"
        choices = ["--no-sync", "--auth=trust", "--username=paizhuo", "--encoding=UTF8", "--locale=C"]
        subprocess.run([programs / "initdb", *choices, cluster], check=True, capture_output=True, **options)
        address = ["-h", "127.0.0.1", "-p", str(self._port), "-k", ""]
        self._process = Process([programs / "postgres", "-D", cluster, *address], log, **options)

    def start(self) -> None:
        self._process.start()
        wait_until(self._answers, "PostgreSQL")

    def crash(self) -> None:
        """Stops with no checkpoint, so that the next start has to recover from its log."""
        self._process.stop(signal.SIGQUIT)

    def new_database(self, name: str) -> str:
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}".encode())
        return self._url(name)

    def _url(self, database: str) -> str:
        return f"postgres://paizhuo@127.0.0.1:{self._port}/{database}"

    def _answers(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(self._url("postgres")):
            return True
        return False


class Redis:
    def __init__(self, folder: Path) -> None:
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        self.client = redis.Redis.from_url(self.url)
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        self.process = Process(command, folder / "redis.log", cwd=folder)

    def start(self) -> None:
        self.process.start()
        wait_until(self._answers, "Redis")

    def _answers(self) -> bool:
        with suppress(redis.ConnectionError):
            return bool(self.client.ping())
        return False


@contextmanager
def services(folder: Path) -> Iterator[tuple[Postgres, Redis]]:
    with ExitStack() as stack:
        postgres = Postgres(Path(stack.enter_context(tempfile.TemporaryDirectory())), folder / "postgres.log")
        broker = Redis(folder)
        stack.callback(postgres.crash)
        stack.callback(broker.process.stop)
        postgres.start()
        broker.start()
        yield postgres, broker
