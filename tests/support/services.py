"""PostgreSQL and Redis for the tests that need them. A test that lacks one is skipped, and says which."""

import os
import secrets
import shutil
import signal
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest
from django.db import connection

from benchmarks.rig.backing import Redis
from benchmarks.rig.processes import PATIENCE, free_port, wait_until

__all__ = ["PATIENCE", "eventually", "free_port", "scratch_database"]

SLOW_FIXTURES = {"browser", "make_server", "own_redis", "server"}


def uses_django_database(item):
    return bool(item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames))


def pytest_configure(config):
    config.addinivalue_line("markers", "database: runs on the database that DATABASE_URL names; set from its fixtures")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail the run if any test is skipped")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")
        if "postgresql_url" in item.fixturenames:
            item.add_marker("postgresql")
        if item.get_closest_marker("postgresql") or "server" in item.fixturenames or uses_django_database(item):
            item.add_marker("database")
        if item.get_closest_marker("postgresql") and not os.environ.get("DATABASE_URL"):
            item.add_marker(pytest.mark.skip(reason="needs PostgreSQL: set DATABASE_URL"))


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("no_skips") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def eventually(condition):
    """The first true value of `condition()`."""
    value = None

    def holds():
        nonlocal value
        return (value := condition())

    wait_until(holds, repr(condition))
    return value


def someone_waits_for_me():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return cursor.fetchone()


@contextmanager
def scratch_database():
    """The address of a new database, on the server that DATABASE_URL names."""
    server_url, name = os.environ["DATABASE_URL"], f"test_paizhuo_{secrets.token_hex(6)}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} ENCODING 'UTF8' TEMPLATE template0")
    try:
        parts = urlsplit(server_url)
        yield f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".rstrip("?")
    finally:
        with psycopg.connect(server_url, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def postgresql_url():
    with scratch_database() as url:
        yield url


class OwnRedis(Redis):
    @contextmanager
    def stopped(self):
        self.process.stop()
        yield
        self.start()

    @contextmanager
    def frozen(self):
        self.process.send(signal.SIGSTOP)
        yield
        self.process.send(signal.SIGCONT)


@pytest.fixture
def own_redis(tmp_path):
    """A Redis that the test may stop or freeze."""
    if not shutil.which("redis-server"):
        pytest.skip("needs Redis: redis-server is not on PATH")
    server = OwnRedis(tmp_path)
    server.start()
    yield server
    server.process.stop()
