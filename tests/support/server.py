"""Real processes of a real site, each with a data folder and a database that are thrown away afterwards."""

import os
import signal
import ssl
from contextlib import contextmanager

import httpx
import pytest

from benchmarks.rig.processes import PATIENCE
from benchmarks.rig.site import Site
from tests.support.services import eventually, scratch_database

# Without a context of its own, each client would spend longer loading certificates than on its requests.
_PLAIN_HTTP = {"timeout": PATIENCE, "trust_env": False, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}


class Server(Site):
    """A site with one process, which keeps its data in `folder`/data. Keywords are environment variables."""

    seconds_for_a_command = PATIENCE

    def __init__(self, folder, **environment):
        super().__init__(folder, **{"PAIZHUO_DATA_DIR": str(folder / "data")} | environment)
        self.process = None

    def start(self):
        """Runs `serve`, and waits until the site is healthy."""
        return self.launch(self.server()).when_healthy()

    def launch(self, process):
        self.process = process
        process.start()
        return self

    def when_healthy(self):
        def is_healthy():
            assert self.process.is_running, self.log
            return self.is_healthy()

        eventually(is_healthy)
        return self

    def stop(self, how=signal.SIGTERM):
        """Returns the exit code."""
        return self.process and self.process.stop(how)

    @property
    def log(self):
        return self.process.log.read_text()

    def shell(self, code):
        """Runs Python on this site's database, with every model imported, and returns what it printed."""
        return self.manage("shell", "--verbosity=0", "--command", code).stdout.strip()

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(base_url=f"{self.url}/api/v1/", headers=headers, **_PLAIN_HTTP)

    def sign_up(self, name="Mei", **fields):
        """An API client for a new account."""
        with self.client() as stranger:
            response = stranger.post("accounts/", json={"name": name, **fields})
        assert response.status_code == 201, response.text
        return self.client(response.json()["token"])

    def get(self, path, **options):
        return httpx.get(self.url + path, **_PLAIN_HTTP, **options)


@contextmanager
def _suites_services():
    """The kind of database and broker that the suite itself was given."""
    if os.environ.get("DATABASE_URL"):
        with scratch_database() as url:
            yield {"DATABASE_URL": url, "REDIS_URL": os.environ.get("REDIS_URL", "")}
    else:
        yield {}


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One running site for every test that changes nothing site-wide. Its rate limits are off."""
    with _suites_services() as services:
        shared = Server(tmp_path_factory.mktemp("server"), **services)
        try:
            yield shared.start()
        finally:
            shared.stop()


@pytest.fixture
def make_server(tmp_path):
    """Makes sites of the test's own, on SQLite unless told otherwise. They are not started, but are stopped."""
    made = []

    def make(**environment):
        made.append(Server(tmp_path / f"server{len(made)}", **environment))
        return made[-1]

    yield make
    for each in made:
        each.stop()
