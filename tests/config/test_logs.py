import logging
import secrets
import uuid

import pytest
from django.db import OperationalError

from config.logs import DiscreetFormatter


def logged(message, error=None):
    details = None
    if error:
        try:
            raise error
        except Exception:
            details = (type(error), error, error.__traceback__)
    return DiscreetFormatter().format(logging.makeLogRecord({"msg": message, "exc_info": details}))


@pytest.mark.parametrize("place", ["/claim/{}/", "https://example.org/hook?key={}", "Bearer {}"])
def test_a_secret_is_masked_in_the_message_and_in_the_error(place):
    secret = secrets.token_urlsafe(12)
    text = logged(f"Failed: {place.format(secret)}", ValueError(place.format(secret)))
    assert secret not in text
    assert text.count(place.format("***")) == 2
    assert __file__ in text


@pytest.mark.parametrize("separator", ".:")
def test_a_signed_link_is_masked_whole(separator):
    token = separator.join(["admin", "1xh4lk", secrets.token_urlsafe(32)])
    assert logged(f"Forbidden: /admin/setup/{token}/") == "Forbidden: /admin/setup/***/"


def test_the_table_is_still_named():
    message = f"Internal Server Error: /api/v1/tables/{uuid.uuid4()}/moves/"
    assert logged(message) == message


def test_a_database_outage_takes_one_line():
    assert logged("Unavailable: /", OperationalError("no connection")) == "Unavailable: /: no connection"
