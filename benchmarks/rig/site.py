import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.rig.processes import PATIENCE, Process, free_port, wait_until

ROOT = Path(__file__).resolve().parents[2]
UNREACHABLE = (OSError, HTTPException)


class Answer(NamedTuple):
    status: int
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)


class Client:
    """One kept-alive connection. It is the standard library's, so that little of what is timed is the client."""

    def __init__(self, port: int, **headers: str) -> None:
        self.headers = {"Content-Type": "application/json", **headers}
        self._connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)

    def call(self, method: str, path: str, body: object = None) -> Answer:
        """A path with no leading slash is under the API's."""
        address = path if path.startswith("/") else f"/api/v1/{path}"
        try:
            self._connection.request(method, address, None if body is None else json.dumps(body).encode(), self.headers)
            response = self._connection.getresponse()
            return Answer(response.status, response.read())
        except UNREACHABLE:
            self.close()
            raise

    def expect(self, method: str, path: str, body: object = None) -> Answer:
        answer = self.call(method, path, body)
        if answer.status >= 300:
            raise RuntimeError(f"{method} {path} answered {answer.status}: {answer.body[:200]!r}")
        return answer

    def close(self) -> None:
        self._connection.close()


class Site:
    """A data folder and a port, with rate limits and unasked reviews off. Keywords are environment variables."""

    seconds_for_a_command: float | None = None

    def __init__(self, folder: Path, **environment: str) -> None:
        folder.mkdir(exist_ok=True)
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("PAIZHUO_")}
        own = {"PAIZHUO_DATA_DIR": str(folder), "PAIZHUO_THROTTLE": "off", "DATABASE_URL": "", "REDIS_URL": ""}
        self.environment = inherited | own | {"EMAIL_URL": "", "PAIZHUO_REVIEW_ALL": "off"} | environment
        self.paizhuo, self.working_folder = [sys.executable, str(ROOT / "manage.py")], ROOT

    def program(self, name: str, *arguments: str) -> Process:
        """Python, with these arguments."""
        return Process([sys.executable, *arguments], self.folder / f"{name}.log", **self._options)

    def server(self) -> Process:
        return Process([*self.paizhuo, "serve", f"127.0.0.1:{self.port}"], self.folder / "serve.log", **self._options)

    def manage(self, *arguments: object, check: bool = True) -> subprocess.CompletedProcess[str]:
        command = [*self.paizhuo, *map(str, arguments)]
        done = subprocess.run(
            command, capture_output=True, text=True, timeout=self.seconds_for_a_command, **self._options
        )
        if check and done.returncode:
            raise RuntimeError(done.stdout + done.stderr)
        return done

    def ask(self, function: str, *arguments: object) -> Any:
        """The result, by way of JSON, of a function that is called on the site's database."""
        module = function.rpartition(".")[0]
        code = f"import json, {module}; print(json.dumps({function}(*{arguments!r})))"
        return json.loads(self.manage("shell", "--no-imports", "--command", code).stdout)

    @contextmanager
    def running(self, *processes: Process) -> Iterator[None]:
        try:
            for process in processes:
                process.start()
            self.wait_until_healthy()
            yield
        finally:
            for process in processes:
                process.stop()

    def wait_until_healthy(self) -> None:
        wait_until(self.is_healthy, f"the site in {self.folder}")

    def sign_up(self) -> Client:
        with closing(Client(self.port)) as stranger:
            token = stranger.expect("POST", "accounts/", {"name": "Player"}).json["token"]
        return Client(self.port, Authorization=f"Bearer {token}")

    def is_healthy(self) -> bool:
        with suppress(*UNREACHABLE), closing(Client(self.port)) as client:
            return client.call("GET", "/healthz").status == 200
        return False

    @property
    def _options(self) -> dict[str, Any]:
        return {"cwd": self.working_folder, "env": self.environment}
