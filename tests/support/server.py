"""Real processes of a real site, each with a data folder and a database that are thrown away afterwards."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import pytest

from benchmarks.rig.processes import PATIENCE, free_port
from benchmarks.rig.site import ROOT
from tests.support.services import eventually, scratch_database


class Server:
    """`manage.py serve` on a loopback port. Keywords are environment variables."""

    def __init__(self, folder, **environment):
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PAIZHUO_")}
        own = {"PAIZHUO_DATA_DIR": str(folder / "data"), "PAIZHUO_THROTTLE": "off", "DATABASE_URL": "", "REDIS_URL": ""}
        self.environment = inherited | own | environment
        self.program, self.working_folder = [sys.executable, "manage.py"], ROOT
        self.process = None

    def start(self):
        """Runs `serve`, and waits until the site is healthy."""
        self.launch(*self.program, "serve", f"127.0.0.1:{self.port}")
        eventually(self.is_healthy)
        return self

    def launch(self, *command):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=self.working_folder, env=self.environment, stdout=log, stderr=log
            )
        return self

    def stop(self, how=signal.SIGTERM):
        """Returns the exit code."""
        if self.process is None:
            return None
        self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def manage(self, *arguments, check=True):
        """Runs a management command on this site."""
        command = [*self.program, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=self.working_folder, env=self.environment, capture_output=True, text=True, timeout=PATIENCE
        )
        assert not (check and done.returncode), done.stdout + done.stderr
        return done

    def shell(self, code):
        """Runs Python on this site's database, with every model imported, and returns what it printed."""
        return self.manage("shell", "--verbosity=0", "--command", code).stdout.strip()

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(base_url=f"{self.url}/api/v1/", headers=headers, timeout=PATIENCE, trust_env=False)

    def sign_up(self, name="Mei", **fields):
        """An API client for a new account."""
        with self.client() as stranger:
            response = stranger.post("accounts/", json={"name": name, **fields})
        assert response.status_code == 201, response.text
        return self.client(response.json()["token"])

    def get(self, path, **options):
        return httpx.get(self.url + path, timeout=PATIENCE, trust_env=False, **options)

    def is_healthy(self):
        assert self.process.poll() is None, self.log
        with suppress(httpx.TransportError):
            return self.get("/healthz").status_code == 200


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
