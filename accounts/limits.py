"""Rate limits, counted in fixed windows. A rate that is not about accounts is declared beside what it limits."""

import math
import time
from typing import TYPE_CHECKING, NamedTuple

from django.conf import settings
from django.core.cache import cache as shared_cache
from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest
from django.utils.translation import ngettext
from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts.models import digest_of

if TYPE_CHECKING:
    from rest_framework.views import APIView

MINUTE = 60
HOUR = 60 * MINUTE


class TooOften(Throttled):
    """The API answers 429 with `Retry-After`, and so does the middleware for a page."""

    def __init__(self, seconds: int) -> None:
        minutes = math.ceil(seconds / MINUTE)
        detail = ngettext(
            "That was too many tries. Please try again in %(minutes)d minute.",
            "That was too many tries. Please try again in %(minutes)d minutes.",
            minutes,
        )
        super().__init__(detail=detail % {"minutes": minutes})
        self.wait = seconds


class Rate(NamedTuple):
    name: str
    limit: int
    seconds: int
    counts: BaseCache = shared_cache

    def check(self, key: object) -> None:
        """Counts one use, and raises `TooOften` if it is one too many."""
        if settings.PAIZHUO_THROTTLE and self._add(key, 1) > self.limit:
            raise TooOften(self.seconds - int(time.time()) % self.seconds)

    def refund(self, key: object) -> None:
        if settings.PAIZHUO_THROTTLE:
            self._add(key, -1)

    def _add(self, key: object, uses: int) -> int:
        slot = f"rate:{self.name}:{int(time.time()) // self.seconds}:{digest_of(ascii(str(key)))[:24]}"
        self.counts.add(slot, 0, self.seconds + MINUTE)
        try:
            return self.counts.incr(slot, uses)
        except ValueError:  # Redis was emptied or went away between the two calls.
            return uses


SIGN_UPS_FROM_ADDRESS = Rate("sign-up", 1000, HOUR)
FAILURES_FOR_LOGIN = Rate("login", 20, 10 * MINUTE)
FAILURES_FROM_ADDRESS = Rate("login-address", 300, 10 * MINUTE)
MAIL_TO_ADDRESS = Rate("mail", 10, HOUR)
MAIL_REQUESTS_FROM_ADDRESS = Rate("mail-address", 200, HOUR)
MAIL_REQUESTS_OF_ACCOUNT = Rate("mail-account", 20, HOUR)
EXPORTS_OF_ACCOUNT = Rate("export", 20, HOUR)
# Counted in each process's own memory, so that a move never waits for Redis.
API_REQUESTS = Rate("api", 20_000, MINUTE, LocMemCache("api-requests", {"OPTIONS": {"MAX_ENTRIES": 20_000}}))


def address_of(request: HttpRequest) -> str:
    """The server has already put the client's address here, if a trusted proxy passed the request on."""
    return str(request.META.get("REMOTE_ADDR", ""))


class ApiThrottle(BaseThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        API_REQUESTS.check(request.user.pk or address_of(request))
        return True
