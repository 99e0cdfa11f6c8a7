import pytest
from redis import Redis

from config.breaker import Breaker
from games.live import relay
from tests.support.services import eventually


@pytest.fixture
def heard(own_redis, settings, monkeypatch):
    """Gives the topics of the next message that a web process would hear, from a process that itself never listens."""
    settings.REDIS_URL = own_redis.url
    monkeypatch.setattr(relay, "_redis", lambda: Redis.from_url(own_redis.url))
    monkeypatch.setattr(relay, "_breaker", Breaker("live updates"))
    with own_redis.client.pubsub() as subscription:
        subscription.subscribe(f"{settings.REDIS_PREFIX}:live")
        assert eventually(subscription.get_message)["type"] == "subscribe"
        yield lambda: eventually(subscription.get_message)["data"].decode().split()[1:]


def test_an_announcement_reaches_other_processes(heard):
    relay.publish(["table:1", "player:2"])
    assert heard() == ["table:1", "player:2"]


def test_a_lost_announcement_is_made_up_for_though_no_other_follows(heard, own_redis):
    own_redis.client.execute_command("ACL SETUSER default -publish")
    relay.publish(["table:1"])
    eventually(own_redis.client.acl_log)
    own_redis.client.execute_command("ACL SETUSER default +publish")
    assert heard() == ["*"]
