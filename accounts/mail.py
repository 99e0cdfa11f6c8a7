"""The mail that an account needs: to confirm an address, and to reset a password."""

import logging
import threading
from typing import Any

from django.core.mail import EmailMessage
from django.db import transaction
from django.template.loader import render_to_string
from django.utils.functional import Promise

logger = logging.getLogger(__name__)

# A request waits this long for the mail server. After that the sending goes on without it.
PATIENCE_SECONDS = 1.0


def send_mail(address: str, subject: str | Promise, template: str, context: dict[str, Any]) -> None:
    """Sends after the commit, and not through the broker, which would then hold the link."""
    body = render_to_string(template, context).strip()
    message = EmailMessage(str(subject), body, to=[address], headers={"Auto-Submitted": "auto-generated"})
    transaction.on_commit(lambda: _send_patiently(message))


def _send_patiently(message: EmailMessage) -> None:
    sender = threading.Thread(target=_send, args=[message], name="account-mail", daemon=True)
    sender.start()
    sender.join(PATIENCE_SECONDS)


def _send(message: EmailMessage) -> None:
    try:
        message.send()
    except (OSError, ValueError) as error:
        logger.warning("An account's mail was not sent: %s", error)
