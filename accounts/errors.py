from http import HTTPStatus

from django.utils.translation import gettext_lazy as _

from config.refusals import Refused

SUSPENDED = _("This account is suspended. Please ask the site's admin.")


class Suspended(Refused):
    """Only someone who has shown the account's password or link is told."""

    def __init__(self) -> None:
        super().__init__("suspended", SUSPENDED, HTTPStatus.FORBIDDEN)
