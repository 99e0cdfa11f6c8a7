"""The address that a server listens on, and the one at which players reach it."""

import ipaddress
from typing import NamedTuple, Self
from urllib.parse import urlsplit

import ifaddr
from django.core.exceptions import ImproperlyConfigured

LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
EVERY_INTERFACE = ("0.0.0.0", "::")
DEFAULT_PORTS = {"http": 80, "https": 443}


class Address(NamedTuple):
    host: str = "127.0.0.1"
    port: int = 8000

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads `HOST:PORT`, `[IPV6]:PORT` or a bare port."""
        host, _, port = text.strip().removeprefix("http://").rstrip("/").rpartition(":")
        if not (port.isdecimal() and len(port) <= 5 and int(port) <= 65535):
            raise ValueError(f"{text!r} is not an address. Give HOST:PORT, such as 0.0.0.0:8000, with a port to 65535.")
        return cls(host.strip("[]") or cls().host, int(port))

    def __str__(self) -> str:
        return f"{_bracketed(self.host)}:{self.port}"

    @property
    def url(self) -> str:
        host = _host_on_the_home_network() if self.host in EVERY_INTERFACE else self.host
        return f"http://{self._replace(host=host)}"

    @property
    def allowed_hosts(self) -> list[str]:
        # Every interface means every name too. Links never come from the Host header, so a false one gains nothing.
        return ["*"] if self.host in EVERY_INTERFACE else allowed_hosts(self.url)


def origin_of(url: str) -> str:
    """A public address as a browser spells it in its Origin header."""
    try:
        parts = urlsplit(url.strip())
        if parts.scheme not in DEFAULT_PORTS or not parts.hostname:
            raise ValueError("it must start with http:// or https:// and name a host")
        if parts.path.strip("/") or parts.query or parts.fragment or parts.username:
            raise ValueError("it may have nothing but a host and a port")
        port = "" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
        return f"{parts.scheme}://{_bracketed(parts.hostname.encode('idna').decode())}{port}"
    except ValueError as error:
        raise ImproperlyConfigured(f"PAIZHUO_URL must be like https://cards.example.org: {error}.") from None


def allowed_hosts(url: str) -> list[str]:
    """The public host, and this machine's own names for a health check."""
    return [_bracketed(urlsplit(url).hostname or ""), *LOOPBACK_HOSTS]


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _host_on_the_home_network() -> str:
    own = (ipaddress.ip_address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)  # type: ignore[arg-type]
    reachable = [str(ip) for ip in own if not (ip.is_loopback or ip.is_link_local)]
    # Home routers hand out 192.168 and 10 addresses; the 172 ones are mostly a container engine's.
    return min(reachable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")), default="127.0.0.1")
