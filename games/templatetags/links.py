"""Addresses that leave the site, and whom they will work for."""

from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from django import template
from django.conf import settings
from django.template import Context

register = template.Library()

Reach = Literal["computer", "network", "everyone"]
HOME_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")


@register.filter
def reach(url: str) -> Reach:
    host = urlsplit(url).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "computer"
        return "network" if "." not in host or host.endswith(HOME_SUFFIXES) else "everyone"
    if address.is_loopback or address.is_unspecified:
        return "computer"
    return "everyone" if address.is_global else "network"


@register.simple_tag(takes_context=True)
def absolute(context: Context, path: str) -> str:
    """Under the site's address, unless that is loopback and the reader has come by a better one."""
    if reach(settings.PAIZHUO_URL) == "computer" and "request" in context:
        used: str = context["request"].build_absolute_uri(path)
        if reach(used) != "computer":
            return used
    return f"{settings.PAIZHUO_URL}{path}"
