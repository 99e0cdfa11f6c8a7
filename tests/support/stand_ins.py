"""A mail server and a web service on loopback, which take the place of every real one."""

import email
import email.policy
import json
import os
import threading
from base64 import urlsafe_b64encode
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import http_ece
import pytest
from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from requests.adapters import HTTPAdapter

from tests.support.services import PATIENCE, free_port


class MailServer:
    def __init__(self):
        self.port = free_port()
        self.received = []
        self.refusal = None

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if self.refusal:
            return self.refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.received.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def take(self):
        """The mail that has come since the last call."""
        taken, self.received = self.received, []
        return taken


def text_of(mail):
    return mail.get_body("plain").get_content().replace("\r\n", "\n")


@contextmanager
def mail_server():
    server = MailServer()
    controller = Controller(server, "127.0.0.1", server.port, server_hostname="localhost", ready_timeout=PATIENCE)
    controller.start()
    try:
        yield server
    finally:
        controller.stop()


@pytest.fixture
def smtp(settings):
    with mail_server() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        settings.EMAIL_HOST_USER = settings.EMAIL_HOST_PASSWORD = ""
        settings.EMAIL_USE_TLS = settings.EMAIL_USE_SSL = False
        yield server


@dataclass
class Call:
    url: str
    """Where the product meant it to go."""
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class WebService(ThreadingHTTPServer):
    """`answer` maps a call to a status, headers and a body."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.received = []
        self.answer_with(200)

    def answer_with(self, status, headers=(), body=b"ok"):
        self.answer = lambda call: (status, dict(headers), body)

    def take(self):
        taken, self.received = self.received, []
        return taken


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        call = Call(self.headers["Meant-For"], {name.lower(): value for name, value in self.headers.items()}, body)
        self.server.received.append(call)
        status, headers, body = self.server.answer(call)
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST  # noqa: N815

    def log_message(self, *args):
        pass


@pytest.fixture
def web(monkeypatch):
    """Receives every request that is made with `requests`, whatever its host, so none leaves this machine."""
    service = WebService()
    real_send = HTTPAdapter.send

    def send_to_stand_in(adapter, request, **options):
        request = request.copy()
        request.headers["Meant-For"] = request.url
        request.url = service.url + urlsplit(request.url).path
        return real_send(adapter, request, **options | {"proxies": {}})

    monkeypatch.setattr(HTTPAdapter, "send", send_to_stand_in)
    threading.Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
    yield service
    service.shutdown()
    service.server_close()


class Subscriber:
    """A browser's end of Web Push."""

    def __init__(self, endpoint="https://fcm.googleapis.com/fcm/send/device:one"):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {"address": endpoint, "p256dh": _encoded(point), "auth": _encoded(self._auth)}

    def read(self, call):
        return json.loads(http_ece.decrypt(call.body, private_key=self._key, auth_secret=self._auth))


def _encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")
