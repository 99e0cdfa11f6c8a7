import pytest

from games.notices.services import channels
from tests.notices.addresses import CHAT_ADDRESSES, DISCORD, TELEGRAM_TOKEN
from tests.support.stand_ins import Subscriber

CHANNELS = "/api/v1/me/channels/"


@pytest.fixture
def mei(make_reader):
    return make_reader("Mei")


@pytest.fixture
def client(api, mei):
    return api(mei)


def add_discord(client, address=DISCORD):
    return client.post(CHANNELS, {"kind": "discord", "address": address})


def test_email_is_on_once_confirmed_and_cannot_be_added_or_removed(client, api, make_player):
    [email] = client.get(CHANNELS).json()["channels"]
    assert (email["kind"], email["label"], email["on"]) == ("email", "mei@example.org", True)
    assert client.delete(f"{CHANNELS}{email['id']}/").json()["code"] == "email_follows_account"
    assert client.post(CHANNELS, {"kind": "email", "address": "bo@example.org"}).status_code == 400
    assert api(make_player("Bo", email="bo@example.org")).get(CHANNELS).json()["channels"] == []


def test_no_answer_gives_an_address_back(client, mei):
    given = {kind: pasted for kind, (pasted, _) in CHAT_ADDRESSES.items()} | {"push": Subscriber().subscription}
    answers = [client.post(CHANNELS, {"kind": kind, **pasted}) for kind, pasted in given.items()]
    assert {answer.status_code for answer in answers} == {201}
    client.force_login(mei)
    shown = " ".join(answer.text for answer in [*answers, client.get(CHANNELS), client.get("/notices/")])
    assert not [pasted for pasted in given.values() if pasted["address"][-10:] in shown]


def test_a_channel_is_changed_added_again_and_removed(client, mei):
    url = f"{CHANNELS}{add_discord(client).json()['id']}/"
    changed = client.patch(url, {"on": False, "digest_hour": 0}).json()
    assert (changed["on"], changed["rejected"], changed["digest_hour"]) == (False, False, 0)
    assert add_discord(client).json() == changed | {"on": True}
    assert client.patch(url, {"digest_hour": 24}).status_code == 400
    assert list(client.patch(url, {"digest": 9}).json()["fields"]) == ["digest"]
    assert client.patch(url, changed).json() == changed
    assert client.patch(url, {"digest_hour": None}).json()["digest_hour"] is None
    mei.refresh_from_db()
    assert mei.has_channels
    assert client.delete(url).status_code == 204
    mei.refresh_from_db()
    assert not mei.has_channels


def test_a_bad_address_is_refused_with_what_a_good_one_looks_like(client):
    answer = add_discord(client, "https://example.org/hook").json()
    assert answer["code"] == "invalid"
    assert "https://discord.com/api/webhooks/" in answer["fields"]["address"][0]


def test_a_telegram_bot_that_nobody_has_written_to_is_explained(client, web):
    web.answer_with(200, body=b'{"ok": true, "result": []}')
    assert "Send your bot a message" in client.post(CHANNELS, {"kind": "telegram", "address": TELEGRAM_TOKEN}).text


def test_anothers_channel_is_not_found(client, api, make_player):
    url, bo = f"{CHANNELS}{add_discord(client).json()['id']}/", api(make_player("Bo"))
    assert [answer.status_code for answer in (bo.patch(url, {}), bo.delete(url), bo.post(f"{url}test/"))] == [404] * 3


def test_a_player_has_only_so_many_channels(client):
    for number in range(channels.MAX_CHANNELS):
        assert add_discord(client, f"{DISCORD}{number}").status_code == 201
    assert add_discord(client).json()["code"] == "too_many_channels"


def test_a_test_says_how_it_went_and_is_limited(client, web, settings, clock):
    settings.PAIZHUO_THROTTLE = True
    url = f"{CHANNELS}{add_discord(client).json()['id']}/test/"
    for status, code in [(404, "channel_rejected"), (500, "channel_unreachable")]:
        web.answer_with(status)
        assert client.post(url).json()["code"] == code
    web.answer_with(200)
    statuses = [client.post(url).status_code for _ in range(channels.TESTS.limit - 1)]
    assert statuses == [204] * (channels.TESTS.limit - 2) + [429]
    assert len(web.take()) == channels.TESTS.limit


def test_a_push_host_that_is_too_long_to_exist_is_refused(client):
    subscription = Subscriber(f"https://{'a' * 64}.push.apple.com/device").subscription
    assert list(client.post(CHANNELS, {"kind": "push", **subscription}).json()["fields"]) == ["address"]
