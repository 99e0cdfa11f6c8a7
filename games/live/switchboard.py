"""Who in this process waits for which topic. Only `ring` may be called from outside the event loop."""

import asyncio
from collections import OrderedDict, defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

EVERYTHING = "*"
REMEMBERED_TOPICS = 10_000
# When thousands are woken together, a new request must not queue behind them all.
SECOND_LOOKS_AT_ONCE = 4

Bell = asyncio.Future[None]


class Switchboard:
    second_looks: asyncio.Semaphore

    def __init__(self) -> None:
        self.rings = 0
        self._loop: asyncio.AbstractEventLoop | None = None
        self._bells: defaultdict[str, set[Bell]] = defaultdict(set)
        self._last_ring: OrderedDict[str, int] = OrderedDict()
        self._forgotten_ring = 0

    @property
    def is_open(self) -> bool:
        return self._loop is not None

    def open(self) -> None:
        self.second_looks = asyncio.Semaphore(SECOND_LOOKS_AT_ONCE)
        self._loop = asyncio.get_running_loop()

    def close(self) -> None:
        self._loop = None
        self._deliver([EVERYTHING])

    def ring(self, topics: Collection[str]) -> None:
        if loop := self._loop:
            with suppress(RuntimeError):  # The loop has closed, and nobody waits.
                loop.call_soon_threadsafe(self._deliver, topics)

    @contextmanager
    def bell(self, topics: Collection[str], since: int) -> Iterator[Bell]:
        """A future that is done once a topic has rung after `rings` stood at `since`, which may be so already."""
        bell = asyncio.get_running_loop().create_future()
        heard = {*topics, EVERYTHING}
        if any(self._last_ring.get(topic, self._forgotten_ring) > since for topic in heard):
            bell.set_result(None)
        for topic in heard:
            self._bells[topic].add(bell)
        try:
            yield bell
        finally:
            for topic in heard:
                self._bells[topic].discard(bell)
                if not self._bells[topic]:
                    del self._bells[topic]

    def _deliver(self, topics: Collection[str]) -> None:
        self.rings += 1
        for topic in topics:
            self._last_ring[topic] = self.rings
            self._last_ring.move_to_end(topic)
            for bell in self._bells.get(topic, ()):
                if not bell.done():
                    bell.set_result(None)
        while len(self._last_ring) > REMEMBERED_TOPICS:
            _, self._forgotten_ring = self._last_ring.popitem(last=False)


switchboard = Switchboard()
