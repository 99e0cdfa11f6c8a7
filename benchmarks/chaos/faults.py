"""Each fault breaks something for some seconds, then puts it back."""

import signal
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from benchmarks.rig.backing import Postgres, Redis
from benchmarks.rig.processes import Process

Fault = Callable[[float], None]


def killing(process: Process) -> Fault:
    def kill(seconds: float) -> None:
        process.stop()
        time.sleep(seconds)
        process.start()

    return kill


@dataclass
class ServiceFaults:
    postgres: Postgres
    redis: Redis
    while_redis_is_down: Callable[[], None]
    redis_down: list[tuple[float, float]] = field(default_factory=list)

    def crash_postgres(self, seconds: float) -> None:
        self.postgres.crash()
        time.sleep(seconds)
        self.postgres.start()

    def empty_redis(self, seconds: float) -> None:
        self.redis.client.flushall()
        time.sleep(seconds)

    def freeze_redis(self, seconds: float) -> None:
        self.redis.process.send(signal.SIGSTOP)
        self._do_without_redis(seconds)
        self.redis.process.send(signal.SIGCONT)

    def restart_redis(self, seconds: float) -> None:
        self.redis.process.stop()
        self._do_without_redis(seconds)
        self.redis.start()

    def _do_without_redis(self, seconds: float) -> None:
        since = time.monotonic()
        self.while_redis_is_down()
        time.sleep(seconds)
        self.redis_down.append((since, time.monotonic()))
