"""Nothing in Redis is irreplaceable, so while it is down or frozen its callers go without instead of waiting."""

import logging
import time
from collections.abc import Callable

from kombu.exceptions import OperationalError
from redis import RedisError

logger = logging.getLogger(__name__)

REST_SECONDS = 1.0


class Breaker:
    def __init__(self, purpose: str) -> None:
        self._purpose = purpose
        self._failed_at: float | None = None

    def attempt(self, action: Callable[[], object]) -> bool:
        """Runs `action` unless Redis has only just failed, and tells whether it was done."""
        if self._failed_at is not None:
            if time.monotonic() - self._failed_at < REST_SECONDS:
                return False
            self._failed_at = time.monotonic()  # Other threads go on resting while this one tries.
        answered = True
        try:
            action()
        except (RedisError, OperationalError, OSError) as error:
            answered = False
            if self._failed_at is None:
                logger.warning("Redis is not answering, so %s must do without it: %s", self._purpose, error)
        finally:
            if answered and self._failed_at is not None:
                logger.info("Redis is back for %s.", self._purpose)
            self._failed_at = None if answered else time.monotonic()
        return answered
