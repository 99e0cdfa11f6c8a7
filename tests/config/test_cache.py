import pytest

from config.breaker import Breaker
from config.cache import ForgivingRedisCache
from tests.support.services import eventually


@pytest.fixture
def make_cache(own_redis, settings, monkeypatch):
    monkeypatch.setattr("config.cache._breaker", Breaker("the cache"))
    return lambda site="club": ForgivingRedisCache(
        own_redis.url, {"KEY_PREFIX": site, "OPTIONS": {"socket_timeout": 2}}
    )


def test_a_site_shares_its_cache_with_no_other(make_cache):
    make_cache().set("turn", 7)
    assert make_cache().get("turn") == 7
    assert make_cache("family").get("turn") is None


@pytest.mark.parametrize("fault", ["stopped", "frozen"])
def test_counting_goes_on_while_redis_is_away(make_cache, own_redis, fault):
    cache = make_cache()
    assert cache.get(fault) is None
    with getattr(own_redis, fault)():
        assert cache.add(fault, 0)
        assert [cache.incr(fault) for _ in range(3)] == [1, 2, 3]
    eventually(lambda: cache.set("back", 1) or own_redis.client.exists("club:1:back"))


def test_redis_is_left_alone_just_after_a_failure(monkeypatch):
    now, tries, breaker = [0.0], [], Breaker("a test")
    monkeypatch.setattr("config.breaker.time", type("Clock", (), {"monotonic": lambda: now[0]}))

    def fail():
        tries.append(now[0])
        raise TimeoutError

    for now[0] in (0, 0.5, 0.9, 1.5, 1.6):
        assert not breaker.attempt(fail)
    assert tries == [0, 1.5]
