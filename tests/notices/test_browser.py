"""A real server, its worker and a browser. Nobody here has both a web channel and a notice, so no service is called."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.server import Server
from tests.support.services import eventually
from tests.support.stand_ins import Subscriber, mail_server, text_of

PEOPLE = """
import json
from django.test import Client
sessions = {}
for name in ("Mei", "Bo", "Lan", "Jun"):
    client = Client()
    client.force_login(User.objects.create(name=name, email=f"{name}@example.org", email_confirmed=name == "Bo"))
    sessions[name] = client.session.session_key
print(json.dumps(sessions))
"""
RED_TEN_OF_MEI_AND_BO = """
from tests.support.at_table import still_table
print(still_table("red_ten", list(User.objects.filter(name__in=["Mei", "Bo"]).order_by("pk"))).id)
"""
# Takes the place of the browser's own call to its push service.
PUSH_MANAGER = """
const { address, ...keys } = %s;
const subscription = { endpoint: address, toJSON: () => ({ endpoint: address, keys }) };
Object.defineProperty(Notification, "permission", { value: "granted" });
Notification.requestPermission = async () => "granted";
PushManager.prototype.getSubscription = async () => (localStorage.keyLength ? subscription : null);
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  localStorage.keyLength = applicationServerKey.length;
  return subscription;
};
"""
# Runs the service worker's source beside a tray that ignores tags, as that of iOS does.
PUSH_TO_WORKER = """
async ([source, pushes]) => {
  const listeners = {}, tray = new Set();
  const registration = {
    getNotifications: async () => [...tray],
    showNotification: async (title, { data }) => tray.add({ title, data, close() { tray.delete(this); } }),
  };
  Function("self", source)({ registration, addEventListener: (name, listener) => (listeners[name] = listener) });
  for (const [title, url] of pushes) {
    await new Promise((waitUntil) => listeners.push({ data: { json: () => ({ title, url, tag: url }) }, waitUntil }));
  }
  return [...tray].map(({ title }) => title);
}
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with mail_server() as mail:
        server = Server(tmp_path_factory.mktemp("site"), EMAIL_URL=f"smtp://127.0.0.1:{mail.port}")
        try:
            server.start()
            server.mail, server.sessions = mail, json.loads(server.shell(PEOPLE))
            server.table_path = f"/tables/{server.shell(RED_TEN_OF_MEI_AND_BO)}/"
            yield server
        finally:
            server.stop()


def visit(page, site, name, path):
    page.context.add_cookies([{"name": "sessionid", "value": site.sessions[name], "url": site.url}])
    page.goto(site.url + path)


def test_the_worker_mails_a_turn_and_its_link_unsubscribes(site, phone):
    eventually(lambda: site.mail.received)
    [mail] = site.mail.take()
    assert (mail["To"], mail["Subject"]) == ("Bo@example.org", "Your turn at Red Ten")
    assert site.url + site.table_path in text_of(mail)
    phone.goto(re.search(r"\S+/unsubscribe/\S+", text_of(mail))[0])
    assert_accessible(phone)
    phone.get_by_role("button", name="Stop these emails").click()
    expect(phone.get_by_role("heading", name="The emails have stopped")).to_be_visible()


def test_a_browser_subscribes_with_one_tap(site, phone):
    phone.add_init_script(PUSH_MANAGER % json.dumps(Subscriber().subscription))
    visit(phone, site, "Lan", "/notices/")
    phone.get_by_role("button", name="Notify me on this device").click()
    expect(phone.get_by_text("This device gets your notices.")).to_be_visible()
    expect(phone.get_by_role("region", name="Browser Chrome")).to_be_visible()
    assert phone.evaluate("localStorage.keyLength") == "65"
    assert_accessible(phone)


@pytest.mark.parametrize(
    ("handicap", "explanation"),
    [
        ("delete Navigator.prototype.serviceWorker", "This browser cannot show notices."),
        ("delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "a site that uses HTTPS"),
        ("Object.defineProperty(Notification, 'permission', { value: 'denied' })", "notifications are blocked"),
    ],
)
def test_a_browser_that_cannot_subscribe_says_why(handicap, explanation, site, phone):
    phone.add_init_script(handicap)
    visit(phone, site, "Jun", "/notices/")
    expect(phone.get_by_text(explanation)).to_be_visible()
    expect(phone.get_by_role("button", name="Notify me on this device")).to_be_hidden()


def test_a_nudge_is_copied_without_the_clipboard_api(site, phone):
    phone.add_init_script("delete Navigator.prototype.clipboard")
    phone.add_init_script("addEventListener('copy', () => (window.copied = document.activeElement.value))")
    visit(phone, site, "Mei", site.table_path)
    phone.get_by_role("button", name="Players and scores").first.click()
    phone.get_by_role("button", name="Copy a reminder").click()
    expect(phone.locator("#panel").get_by_text("Copied.")).to_be_visible()
    copied = phone.evaluate("window.copied")
    assert copied.startswith("Bo, it’s your turn at Red Ten!\n")
    assert copied.endswith(site.url + site.table_path)


def test_a_push_closes_the_last_one_about_its_table(site, phone):
    source = phone.request.get(f"{site.url}/sw.js").text()
    pushes = [["old", "/tables/a/"], ["other", "/tables/b/"], ["new", "/tables/a/"]]
    assert phone.evaluate(PUSH_TO_WORKER, [source, pushes]) == ["other", "new"]
