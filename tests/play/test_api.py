import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.test import APIClient

from accounts.models import User
from games.engine import GAMES
from games.play.models.tables import Table
from games.play.selectors.views import view_of
from games.play.serializers import responses
from games.play.services import advice
from tests.support.tables import play_hand, play_out, player_at, seat_table, step

TABLES = "/api/v1/tables/"


@pytest.fixture
def post(api):
    def post_as(table, seat, route, **body):
        return api(player_at(table, seat)).post(f"{TABLES}{table.id}/{route}/", body)

    return post_as


def refusal(response):
    return response.status_code, response.json()["code"]


def test_a_table_is_dealt_when_its_last_seat_fills(api, make_player):
    host, guest, late = (api(make_player()) for _ in range(3))
    made = host.post(TABLES, {"game": "big_two", "bots": 2, "preset": "hong_kong", "rules": {"scoring": "classic"}})
    view = made.json()
    assert (made.status_code, view["status"], view["seat"], view["seats"][1], view["hand"]) == (
        201,
        "open",
        0,
        None,
        None,
    )
    assert view["rules"] == {"straights": "two_high", "scoring": "classic", "last_card_guard": True}
    table = f"{TABLES}{view['id']}/"
    assert refusal(guest.get(table)) == (404, "not_found")
    assert refusal(guest.post(table + "join/", {"invite": "错"})) == (403, "bad_invite")
    joined = guest.post(table + "join/", {"invite": view["invite"]}).json()
    assert (joined["status"], joined["seat"], len(joined["hand"]["cards"])) == ("playing", 1, 13)
    assert guest.post(table + "join/", {"invite": view["invite"]}).json() == joined
    assert refusal(late.post(table + "join/", {"invite": view["invite"]})) == (409, "table_full")
    assert refusal(APIClient().get(table)) == (401, "not_authenticated")


def test_a_move_is_stored_once_and_its_repeat_is_accepted_for_ever(big_two, post):
    assert post(big_two, 0, "moves", turn=1, action="play", cards=["♦️3"]).status_code == 201
    play_hand(big_two)
    stored = big_two.moves.count()
    assert post(big_two, 0, "moves", turn=1, action="play", cards=["3d"]).status_code == 200
    assert refusal(post(big_two, 0, "moves", turn=1, action="pass")) == (409, "stale_turn")
    assert refusal(post(big_two, 0, "moves", turn=10**12, action="pass")) == (409, "stale_turn")
    assert big_two.moves.count() == stored


@pytest.mark.parametrize(
    ("seat", "action", "cards", "code", "detail"),
    [
        (1, "pass", [], "not_your_turn", "It is not your turn."),
        (0, "ready", [], "wrong_phase", "There is nothing to reveal now: play or pass."),
        (0, "pass", [], "must_lead", "You lead, so you can't pass."),
        (0, "play", ["3D", "3d"], "not_held", "You named a card twice."),
        (0, "play", ["BJ"], "not_held", "You don't hold Big joker."),
        (0, "play", [], "not_a_combination", "Choose the cards to play."),
        (0, "play", ["4D"], "must_include_opener", "The first play must include the 3♦\ufe0e."),
    ],
)
def test_an_illegal_move_is_told_why(big_two, post, seat, action, cards, code, detail):
    response = post(big_two, seat, "moves", turn=1, action=action, cards=cards)
    assert (response.status_code, response.json()) == (422, {"code": code, "detail": detail})


def test_a_play_can_be_checked_without_making_it(big_two, post):
    post(big_two, 0, "moves", turn=1, action="play", cards=["3D"])
    assert post(big_two, 1, "check", cards=["9S", "9C"]).json() == {
        "legal": False,
        "name": "Pair of 9s",
        "code": "does_not_beat",
        "detail": "A pair of 9s does not beat the 3♦\ufe0e.",
    }


def test_the_reveal_is_sealed_and_its_answers_share_a_turn(red_ten, post):
    assert post(red_ten, 2, "moves", turn=1, action="reveal").status_code == 201
    assert post(red_ten, 2, "moves", turn=1, action="reveal").status_code == 200
    assert refusal(post(red_ten, 2, "moves", turn=1, action="ready")) == (422, "not_your_turn")
    for seat in (4, 0, 1):
        hand = post(red_ten, seat, "moves", turn=1, action="ready").json()["hand"]
        assert (hand["turn"], hand["moves"], hand["shown"], hand["sides"][2]) == (1, [], [[]] * 5, None)
    hand = post(red_ten, 3, "moves", turn=1, action="ready").json()["hand"]
    assert (hand["turn"], len(hand["moves"]), hand["shown"][2], hand["waiting"]) == (2, 5, ["TH"], [0])


def test_a_record_is_given_once_its_hand_has_ended_and_only_to_the_table(big_two, api, make_player):
    client, record = api(player_at(big_two, 0)), f"{TABLES}{big_two.id}/hands/1/"
    assert refusal(client.get(record)) == (409, "hand_in_play")
    play_hand(big_two)
    assert client.get(record).json()["scores"] == big_two.results[0]
    assert refusal(api(make_player()).get(record)) == (404, "not_found")
    assert refusal(client.get(f"{TABLES}{big_two.id}/hands/{10**30}/")) == (404, "not_found")


def test_my_turns_come_soonest_first_and_an_empty_answer_is_held(api, make_player):
    player = make_player()
    assert api(player).get("/api/v1/me/turns/?wait=999").hold.seconds == 60
    tables = [seat_table("red_ten", [player], turn_seconds=seconds) for seconds in (600, 60, 6000)]
    response = api(player).get("/api/v1/me/turns/?wait=25")
    assert [view["id"] for view in response.json()["tables"]] == [str(tables[index].id) for index in (1, 0, 2)]
    assert not hasattr(response, "hold")


def test_my_tables_come_in_pages(api, make_player):
    player = make_player()
    made = [str(seat_table("big_two", [player]).id) for _ in range(21)]
    first = api(player).get(TABLES).json()
    second = api(player).get(first["next"]).json()
    assert [view["id"] for view in first["results"] + second["results"]] == made[::-1]


def test_the_lobby_lists_only_public_tables_with_a_free_seat(api, make_player):
    host = api(make_player())
    listed = host.post(TABLES, {"game": "red_ten", "public": True}).json()
    host.post(TABLES, {"game": "red_ten"})
    host.post(TABLES, {"game": "red_ten", "public": True, "bots": 4})
    lobby = api(make_player()).get("/api/v1/lobby/").json()["results"]
    assert lobby == [APIClient().get(f"/api/v1/invitations/{listed['invite']}/").json()]


def test_orders_are_kept_for_the_hand_in_play_only(big_two, api):
    client, route = api(player_at(big_two, 1)), f"{TABLES}{big_two.id}/orders/"
    orders = {"hand": 1, "plays": [["9S"], ["9C", "9S"]], "otherwise": "pass_if_forced"}
    assert client.put(route, orders).json().items() >= orders.items()
    assert refusal(client.put(route, orders | {"hand": 2})) == (409, "stale_hand")
    assert refusal(client.put(route, orders | {"plays": [["9S", "9S"]]})) == (400, "invalid")
    assert refusal(client.put(route, orders | {"plays": [["9S"]] * 101})) == (400, "invalid")
    assert refusal(client.put(route, {"hand": 1, "otherwize": "pass"})) == (400, "invalid")
    assert client.put(route, client.get(route).json()).json().items() >= orders.items()


def test_advice_is_given_at_practice_tables_only(big_two, api):
    client, route = api(player_at(big_two, 0)), f"{TABLES}{big_two.id}/advice/"
    assert refusal(client.get(route)) == (403, "not_practice")
    Table.objects.update(practice=True)
    assert "3D" in client.get(route).json()["cards"]


def test_advice_has_a_rate(big_two, api, settings, clock, monkeypatch):
    settings.PAIZHUO_THROTTLE = True
    monkeypatch.setattr(advice, "ADVICE", advice.ADVICE._replace(limit=1))
    Table.objects.update(practice=True)
    client, route = api(player_at(big_two, 0)), f"{TABLES}{big_two.id}/advice/"
    assert client.get(route).status_code == 200
    assert refusal(client.get(route)) == (429, "throttled")


def test_everyone_who_asks_for_a_rematch_gets_the_same_table(db, post):
    table = seat_table("big_two", 2, hands=1, rules={"bombs": True})
    assert refusal(post(table, 0, "rematch")) == (409, "not_finished")
    play_out(table)
    first, second = post(table, 1, "rematch").json(), post(table, 0, "rematch").json()
    assert (second["id"], second["status"], second["rules"]) == (first["id"], "playing", {"bombs": True})


def test_a_player_is_at_a_limited_number_of_tables(api, make_player, monkeypatch, settings):
    settings.PAIZHUO_THROTTLE = True
    monkeypatch.setattr("games.play.services.seating.MAX_TABLES_AT_ONCE", 1)
    client = api(make_player())
    client.post(TABLES, {"game": "big_two"})
    assert refusal(client.post(TABLES, {"game": "big_two"})) == (409, "too_many_tables")
    assert Table.objects.count() == 1


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ('{"game": ["big_two"]}', 400, "game"),
        ('{"game": "big_two", "hands": true}', 400, "hands"),
        ('{"game": "big_two", "hands": 1e400}', 400, "hands"),
        ('{"game": "big_two", "turn_seconds": 1}', 400, "turn_seconds"),
        ('{"game": "big_two", "turn_seconds": %s}' % ("9" * 5000), 400, "digits"),
        ('{"game": "big_two", "bots": 4}', 400, "at most 3 bots"),
        ('{"game": "big_two", "rules": {"wilds": true}}', 400, "wilds"),
        ('{"game": "big_two", "rules": {"\\ud800\\u0000": 1}}', 400, "unknown option"),
        ('{"game": "\\ud800"}', 400, "game"),
        ('{"game": "big_two", "hand": 3}', 400, "no such field"),
        ('{"game": "red_ten", "preset": "taiwan"}', 400, "preset"),
        ("[]", 400, "object"),
        ("{", 400, "JSON"),
        ("[" * 20_000, 400, "nested"),
        (json.dumps({"game": "x" * 70_000}), 413, "bytes"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_bad_request_says_why_and_changes_nothing(api, make_player, body, status, cause):
    response = api(make_player()).post(TABLES, body, content_type="application/json")
    assert refusal(response) == (status, {400: "invalid", 413: "too_large"}[status])
    assert cause in response.json()["detail"]
    assert not Table.objects.exists()


@pytest.mark.parametrize("query", ["wait=nan", "wait=-1", "wait=soon", "after=x"])
def test_a_bad_query_is_invalid(big_two, api, query):
    assert refusal(api(player_at(big_two, 0)).get(f"{TABLES}{big_two.id}/?{query}")) == (400, "invalid")


@pytest.mark.parametrize("game", GAMES)
def test_the_schema_names_every_field_of_the_answers(db, api, game):
    table = seat_table(game, 2)
    play_hand(table)
    player = player_at(table, 0)
    view, record = (api(player).get(f"{TABLES}{table.id}/{route}").json() for route in ("", "hands/1/"))
    assert json.loads(json.dumps(responses.TableViewSerializer(view_of(table.id, player)).data)) == view
    assert json.loads(json.dumps(responses.RecordSerializer(record).data)) == record


def test_a_move_takes_at_most_ten_queries_however_long_the_table(transactional_db, client):
    people = [client.post("/api/v1/accounts/", {"name": "Mei"}, "application/json").json() for _ in range(4)]
    User.objects.update(has_channels=True)
    table = seat_table("big_two", [User.objects.get(id=person["id"]) for person in people])
    play_hand(table)
    step(table)
    token = people[table.seats.get(due_at__isnull=False).index]["token"]
    body, headers = {"turn": table.turn, "action": "pass"}, {"Authorization": f"Bearer {token}"}
    with CaptureQueriesContext(connection) as queries:
        response = client.post(f"{TABLES}{table.id}/moves/", body, "application/json", headers=headers)
    assert response.status_code == 201
    assert len(queries) <= 10
