import pytest
from django.utils import translation

from games.chat import services
from games.chat.models import Message, Phrase
from games.live.serializers import MAX_WAIT_SECONDS
from games.play.services.absence import leave
from games.play.services.seating import set_options
from tests.support.deals import known_table
from tests.support.tables import play_hand


def chat(table):
    return f"/api/v1/tables/{table.id}/chat/"


def notebook(table):
    return f"/api/v1/tables/{table.id}/notebook/"


def heard(client, table, **query):
    return [message["text"] for message in client.get(chat(table), query).json()["messages"]]


def test_a_message_reaches_the_table_and_leaves_its_version_alone(api, table, mei, bo):
    version = table.version
    sent = api(mei).post(chat(table), {"text": " 你好 "})
    api(mei).post(chat(table), {"phrase": "good_luck"})

    assert (sent.status_code, sent.json()["name"]) == (201, "Mei")
    assert heard(api(bo), table) == ["你好", "Good luck!"]
    assert heard(api(bo), table, after=sent.json()["id"]) == ["Good luck!"]
    table.refresh_from_db()
    assert table.version == version


def test_a_phrase_is_put_into_words_for_its_reader_not_its_sender(api, table, mei, bo):
    api(mei).post(chat(table), {"phrase": "thanks"}, headers={"Accept-Language": "zh-CN"})

    assert heard(api(bo), table) == ["Thank you!"]
    with translation.override("zh-hans"):
        assert Message.objects.get().words == str(Phrase.THANKS.label)


def test_only_an_empty_answer_is_held(api, table, mei):
    assert api(mei).get(chat(table), {"wait": 25}).hold.seconds == 25
    assert api(mei).get(chat(table), {"wait": 9999}).hold.seconds == MAX_WAIT_SECONDS
    services.say(table.id, mei, text="hello")
    assert not hasattr(api(mei).get(chat(table), {"wait": 25}), "hold")


@pytest.mark.parametrize(
    "body",
    [
        {},
        [],
        {"text": " "},
        {"text": 5},
        {"text": "a\0"},
        {"text": "a" * 281},
        {"phrase": "?"},
        {"phrase": []},
        {"text": "a", "phrase": "hello"},
    ],
)
def test_a_bad_message_is_refused(api, table, mei, body):
    answer = api(mei).post(chat(table), body)
    assert (answer.status_code, answer.json()["code"], Message.objects.count()) == (400, "invalid", 0)


def test_a_stranger_finds_nothing(api, table, make_player):
    stranger = api(make_player("Stranger"))
    answers = [
        stranger.get(chat(table)),
        stranger.post(chat(table), {"text": "hello"}),
        stranger.get(notebook(table)),
        stranger.patch(notebook(table), {"notes": "hello"}),
    ]
    assert {answer.status_code for answer in answers} == {404}


def test_the_host_turns_chat_off(api, table, mei, bo):
    services.say(table.id, bo, text="hello")
    set_options(table.id, mei, chat_allowed=False)

    assert api(bo).post(chat(table), {"text": "again"}).json()["code"] == "chat_off"
    assert heard(api(bo), table) == []


def test_whoever_has_lost_their_seat_can_no_longer_speak(api, table, bo):
    leave(table.id, bo)
    play_hand(table)
    answer = api(bo).post(chat(table), {"text": "hello"})
    assert (answer.status_code, answer.json()["code"]) == (409, "not_seated")


def test_muting_hides_a_player_from_me_alone(api, table, mei, bo):
    services.say(table.id, bo, text="hello")
    api(mei).patch(notebook(table), {"muted": [bo.id]})
    assert (heard(api(mei), table), heard(api(bo), table)) == ([], ["hello"])


def test_chat_has_a_rate_and_keeps_only_the_latest(api, table, mei, settings, monkeypatch, time_machine):
    time_machine.move_to(table.created_at, tick=False)
    settings.PAIZHUO_THROTTLE = True
    monkeypatch.setattr("games.chat.services.MESSAGES_KEPT", 3)
    answers = [api(mei).post(chat(table), {"text": str(number)}) for number in range(21)]

    assert [answer.status_code for answer in answers] == [201] * 20 + [429]
    assert heard(api(mei), table) == ["17", "18", "19"]


def test_a_notebook_is_private_and_changes_field_by_field(api, table, mei, bo):
    api(mei).patch(notebook(table), {"notes": "Bo has\nthe 2♠ "})
    kept = api(mei).patch(notebook(table), {"seen_moves": 4}).json()

    assert (kept["notes"], kept["seen_moves"]) == ("Bo has\nthe 2♠ ", 4)
    assert api(bo).get(notebook(table)).json()["notes"] == ""


@pytest.mark.parametrize(
    "body", [{"notes": "a" * 2001}, {"seen_moves": -1}, {"seen_message": 10**30}, {"muted": "1"}, {"note": "a"}]
)
def test_a_bad_notebook_is_refused(api, table, mei, body):
    assert api(mei).patch(notebook(table), body).json()["code"] == "invalid"


def test_erasing_a_player_leaves_what_others_said(api, table, mei, bo):
    for player in (mei, bo):
        services.say(table.id, player, text=player.name)
        services.write_notebook(table.id, player, notes="mine")
    services.erase_chat(mei)

    assert heard(api(bo), table) == ["Bo"]
    assert (mei.notebooks.count(), bo.notebooks.count()) == (0, 1)


def test_notes_that_name_their_version_never_overwrite_newer_ones(api, mei):
    address = f"/api/v1/tables/{known_table('big_two', [mei]).id}/notebook/"

    def save(**body):
        return api(mei).patch(address, body).json()

    assert save(notes="one", notes_version=0)["notes_version"] == 1
    assert save(notes="one", notes_version=0)["notes_version"] == 1
    assert save(notes="other", notes_version=0)["code"] == "stale_notes"
    assert save(seen_moves=3)["notes_version"] == 1
    assert save(notes="no version named")["notes_version"] == 2
