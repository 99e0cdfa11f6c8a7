from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import reverse

from games.notices.services.channels import current_channels, send_test
from tests.notices.addresses import SLACK
from tests.support.stand_ins import text_of


@pytest.fixture
def mei(make_reader, client):
    player = make_reader("Mei")
    client.force_login(player)
    return player


@pytest.fixture
def unsubscribe_path(mei, smtp, settings):
    settings.PAIZHUO_URL = "https://cards.a-family-with-rather-a-long-name.example.org"
    send_test(current_channels(mei)[0])
    [mail] = smtp.take()
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    url = dict(mail.raw_items())["List-Unsubscribe"].strip().removeprefix("<").removesuffix(">")
    assert url in text_of(mail)
    return urlsplit(url).path


def test_one_click_unsubscribes_with_no_session_and_opening_the_link_does_not(mei, unsubscribe_path):
    provider = Client(enforce_csrf_checks=True)
    assert "Stop these emails?" in provider.get(unsubscribe_path).text
    assert mei.channels.get().is_on
    assert provider.post(unsubscribe_path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert not current_channels(mei)[0].is_on


def test_a_spoiled_unsubscribe_link_does_nothing(mei, unsubscribe_path):
    assert Client().post(unsubscribe_path[:-3] + "/").status_code == 404
    assert mei.channels.get().is_on


@pytest.mark.parametrize(
    ("language", "ways"),
    [("zh-hans", ["家人群", "企业微信", "Telegram"]), ("en", ["Telegram", "WeCom", "Your family chat"])],
)
def test_the_ways_that_a_reader_can_use_come_first(mei, client, language, ways):
    page = client.get(reverse("notice_settings"), headers={"Accept-Language": language}).text
    assert sorted(ways, key=page.index) == ways


def test_a_chat_app_is_added_tested_timed_and_removed(mei, client, web):
    add = reverse("add_chat_app", args=["slack"])
    assert "begins with https://hooks.slack.com/" in client.post(add, {"address": "https://example.org/"}).text
    assert "Slack is added" in client.post(add, {"address": SLACK}, follow=True).text
    slack = mei.channels.filter(kind="slack")
    url = reverse("change_channel", args=[slack.get().pk])

    assert "The test was sent" in client.post(url, {"action": "test"}, follow=True).text
    assert [call.url for call in web.take()] == [SLACK]
    web.answer_with(404, body=b"no_service")
    assert "does not accept this address" in client.post(url, {"action": "test"}, follow=True).text

    assert client.post(url, {"action": "timing", "digest_hour": "24"}).status_code == 400
    assert '<option value="0" selected>' in client.post(url, {"action": "timing", "digest_hour": "0"}, follow=True).text
    client.post(url, {"action": "off"})
    assert (slack.get().digest_hour, slack.get().is_on) == (0, False)
    client.post(url, {"action": "remove"})
    assert not slack.exists()


@pytest.mark.parametrize("kind", ["email", "push", "json"])
def test_only_a_chat_app_has_a_form(kind, mei, client):
    assert client.get(reverse("add_chat_app", args=[kind])).status_code == 404


@pytest.mark.parametrize(
    ("language", "order"),
    [
        ("en", ['id="this-device"', "/telegram/", "/slack/", "/wecom/"]),
        ("zh-hans", ["/wecom/", "/dingtalk/", "/feishu/", "/telegram/", "/slack/", 'id="this-device"']),
        ("zh-hant", ['id="this-device"', "/telegram/", "/wecom/", "/slack/"]),
    ],
)
def test_the_likeliest_ways_for_the_readers_language_come_first(language, order, make_player, client):
    client.force_login(make_player(language=language))
    assert sorted(order, key=client.get(reverse("notice_settings")).text.index) == order
