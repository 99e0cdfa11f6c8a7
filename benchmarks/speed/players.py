import time
from collections.abc import Callable
from statistics import median
from typing import Any

from benchmarks.rig.site import Client, Site

SAMPLES = 400


def timed(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def side_by_side(*measures: Callable[[], float]) -> list[float]:
    """The median of each, taken in turns so that all meet the same noise."""
    rounds = [[measure() for measure in measures] for _ in range(SAMPLES)]
    return [median(seconds) for seconds in zip(*rounds, strict=True)]


class Foursome:
    """Four people at a long table of Big Two, each of whom makes the last move that their view lists."""

    def __init__(self, site: Site) -> None:
        self.clients = [site.sign_up() for _ in range(4)]
        view = self.clients[0].expect("POST", "tables/", {"game": "big_two", "hands": 1000}).json
        self.path = f"tables/{view['id']}/"
        for client in self.clients[1:]:
            self.view = client.expect("POST", f"{self.path}join/", {"invite": view["invite"]}).json
        session = self.clients[0].expect("POST", "/bench/session/").json["key"]
        self.browser = Client(site.port, Cookie=f"sessionid={session}")

    @property
    def on_turn(self) -> Client:
        seat: int = self.view["hand"]["waiting"][0]
        return self.clients[seat]

    def next_move(self) -> dict[str, Any]:
        hand = self.on_turn.expect("GET", self.path).json["hand"]
        return {"turn": hand["turn"], **hand["legal_moves"][-1]}

    def move(self, body: dict[str, Any] | None = None) -> float:
        body = body or self.next_move()
        started = time.perf_counter()
        answer = self.on_turn.expect("POST", f"{self.path}moves/", body)
        seconds = time.perf_counter() - started
        self.view = answer.json
        return seconds

    def bare_write(self) -> float:
        body = self.next_move()
        return timed(lambda: self.on_turn.expect("POST", "/bench/bare/", body))

    def my_turns(self) -> float:
        return timed(lambda: self.on_turn.expect("GET", "me/turns/"))

    def front_page(self) -> float:
        return timed(lambda: self.browser.expect("GET", "/"))

    def idle_sweep(self) -> float:
        return float(self.on_turn.expect("POST", "/bench/sweep/").json["seconds"])
