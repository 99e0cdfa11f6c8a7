"""What held requests cost, and how soon one hears of a move."""

import resource
import socket
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

from benchmarks.figures import Figure, ratio
from benchmarks.rig.processes import Process, wait_until
from benchmarks.rig.site import Client, Site
from benchmarks.speed.players import Foursome, side_by_side

HELD = 5000
HELD_EACH = 50
WAKINGS = 200


def allow_many_sockets() -> None:
    """Before the servers start, since they inherit it."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * HELD), hard))


def waking(site: Site) -> Figure:
    table = Foursome(site)
    waiter = Client(site.port, **table.clients[0].headers)

    def hear(version: int) -> float:
        waiter.expect("GET", f"{table.path}?after={version}&wait=25")
        return time.perf_counter()

    moves, arrivals = [], []
    with ThreadPoolExecutor(1) as pool:
        for _ in range(WAKINGS):
            heard = pool.submit(hear, table.view["version"])
            _wait_for_held(table, 1)
            body = table.next_move()
            sent = time.perf_counter()
            moves.append(table.move(body))
            arrivals.append(heard.result() - sent)
    return ratio("a move reaching a waiter, beside its own request", median(arrivals), median(moves), at_most=3)


def holding(site: Site, server: Process, idle_site: Site) -> Iterator[Figure]:
    table, idle_table = Foursome(site), Foursome(idle_site)
    accounts = [site.sign_up().headers["Authorization"] for _ in range(HELD // HELD_EACH)]
    memory = server.stats.memory_info().rss
    with ExitStack() as sockets:
        for count, token in enumerate(accounts, 1):
            request = f"GET /api/v1/me/turns/?wait=600 HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: {token}\r\n\r\n"
            for _ in range(HELD_EACH):
                sockets.enter_context(socket.create_connection(("127.0.0.1", site.port))).sendall(request.encode())
            _wait_for_held(table, count * HELD_EACH)
        growth = server.stats.memory_info().rss - memory
        yield Figure(f"KB for each of {HELD:,} held requests", growth / HELD / 1000, at_most=30)
        yield Figure("threads meanwhile", server.stats.num_threads(), at_most=HELD / 100)
        if connections := table.on_turn.expect("GET", "/bench/held/").json["connections"]:
            yield Figure("database connections meanwhile", connections, at_most=HELD / 100)
        busy, idle = side_by_side(table.move, idle_table.move)
        _wait_for_held(table, HELD)
        yield ratio("a move among them, beside none held", busy, idle, at_most=1.5)


def _wait_for_held(table: Foursome, count: int) -> None:
    wait_until(lambda: table.on_turn.expect("GET", "/bench/held/").json["held"] >= count, f"{count} held requests")
