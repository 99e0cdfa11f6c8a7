"""The server with more to do than it can do at once."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from benchmarks.figures import Figure, ratio
from benchmarks.rig.site import Site
from benchmarks.speed.players import Foursome

CLIENTS = 8
SECONDS = 10
FEW, MANY = 2_500, 10_000


def throughput(site: Site) -> Figure:
    tables = [Foursome(site) for _ in range(CLIENTS)]
    stop_at = time.monotonic() + SECONDS

    def play(table: Foursome) -> int:
        moves = 0
        while time.monotonic() < stop_at:
            table.move()
            moves += 1
        return moves

    with ThreadPoolExecutor(CLIENTS) as pool:
        return Figure(f"moves a second by {CLIENTS} clients, each after a GET", sum(pool.map(play, tables)) / SECONDS)


def falling_due(site: Site) -> Iterator[Figure]:
    table = Foursome(site)
    few, _ = _clear_backlog(table, FEW)
    many, moves = _clear_backlog(table, MANY)
    yield ratio(f"time a table, {MANY:,} due beside {FEW:,}", many, few, at_most=1.3)
    detail = f"median {median(moves) * 1000:.0f} ms"
    yield Figure("seconds for the slowest move meanwhile", max(moves), detail, at_most=1)


def _clear_backlog(table: Foursome, count: int) -> tuple[float, list[float]]:
    """The seconds for each table, from when the sweep is first seen at work; and those of each move meanwhile."""
    table.on_turn.expect("POST", f"/bench/due/?tables={count}")
    give_up_at, moves, progress = time.monotonic() + count / 10, [], []
    while left := table.on_turn.expect("GET", "/bench/due/").json["overdue"]:
        if time.monotonic() > give_up_at:
            raise TimeoutError(f"{left} of {count} due tables were not handled")
        if left < count:
            progress.append((time.monotonic(), left))
        moves.append(table.move())
        time.sleep(0.2)
    started, left = progress[0]
    return (time.monotonic() - started) / left, moves
