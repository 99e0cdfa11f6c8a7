from types import SimpleNamespace

import pytest
from django.core.exceptions import ImproperlyConfigured

from config.addresses import Address, origin_of


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        ("0.0.0.0:80", "0.0.0.0", 80),
        ("8080", "127.0.0.1", 8080),
        (":8080", "127.0.0.1", 8080),
        ("[::1]:9", "::1", 9),
        ("http://localhost:8000/", "localhost", 8000),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, host, port):
    assert Address.parse(typed) == (host, port)


@pytest.mark.parametrize("typed", ["", "localhost", "localhost:http", "localhost:65536", "localhost:-1"])
def test_an_address_needs_a_port(typed):
    with pytest.raises(ValueError, match="HOST:PORT"):
        Address.parse(typed)


@pytest.mark.parametrize(
    ("own", "shown"),
    [
        (["127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.20"], "192.168.1.20"),
        (["127.0.0.1", "172.17.0.1", "10.0.0.5"], "10.0.0.5"),
        (["127.0.0.1"], "127.0.0.1"),
    ],
)
def test_links_to_every_interface_name_the_home_network(monkeypatch, own, shown):
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip, is_IPv4=True)]) for ip in own]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    address = Address("0.0.0.0", 8000)
    assert (address.url, address.allowed_hosts) == (f"http://{shown}:8000", ["*"])


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Cards.Example.org:443/ ", "https://cards.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://牌桌.example", "https://xn--hyvn6t.example"),
    ],
)
def test_the_public_address_is_spelt_as_a_browser_does(typed, origin):
    assert origin_of(typed) == origin


@pytest.mark.parametrize(
    "typed", ["cards.example.org", "https://example.org/cards", "https://example.org:x", "https://"]
)
def test_a_bad_public_address_is_named(typed):
    with pytest.raises(ImproperlyConfigured, match="PAIZHUO_URL"):
        origin_of(typed)
