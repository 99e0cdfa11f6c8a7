from django.conf import settings
from django.urls import reverse


def site_url(url_name: str, *args: object, secret: str | None = None) -> str:
    """An address to send elsewhere. It starts with the site's own, whatever Host header the request had.

    A secret goes in the fragment. A browser never sends that part, so it is in no log and no Referer, and a mail
    scanner or a chat app's preview never brings it here.
    """
    return settings.PAIZHUO_URL + reverse(url_name, args=args, fragment=secret)
