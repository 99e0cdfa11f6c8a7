"""Playing on from a decision, and the list of mistakes to play on from."""

import json
import re
from functools import partial
from unittest import mock
from uuid import uuid4

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from games.engine import GAMES, dealing
from games.engine.records import read_record
from games.ops.audit import audit_table
from games.play.models.hands import Hand, LoggedMove
from games.play.models.tables import Table
from games.play.selectors.access import TableRole
from games.play.selectors.retries import choices_in
from games.play.selectors.views import view_as
from games.play.services import absence, retries
from games.play.services.arranged import lift_embargo
from games.points.models import Entry
from games.replays.models import Review
from games.replays.services.reviews import make_review
from tests.support.blunder import BLUNDER, REASON, blundered_table, mark_blunder
from tests.support.coach import analyse
from tests.support.deals import known_table, move
from tests.support.tables import play_hand, play_out, run_bots, seat_table

pytestmark = pytest.mark.usefixtures("coach")


@pytest.fixture(autouse=True)
def _quick_bots():
    with mock.patch.object(retries, "DEFAULT_LEVEL", "easy"):
        yield


def of_hand(table, number=1):
    return f"/api/v1/tables/{table.id}/hands/{number}/"


def retry(client, table, index, number=1):
    return client.post(f"{of_hand(table, number)}retry/", {"index": index}, format="json")


def table_of(response):
    return Table.objects.get(id=response.json()["id"])


def win(table, player):
    move(table, player, "2S")
    run_bots(table)
    move(table, player, "4D")


def faults(table):
    return [difference.description for difference in audit_table(table.id)[1]]


@pytest.fixture
def lost(mei, jun, bo, make_player):
    table = blundered_table([mei, bo, jun, make_player()])
    mark_blunder(Review.objects.get(player=mei))
    return table


@pytest.mark.parametrize("game", GAMES)
def test_a_retry_is_an_ordinary_table_that_begins_at_the_decision(api, mei, jun, easy_points, coach, game):
    table = seat_table(game, [jun, mei], hands=3)
    play_hand(table)
    play_hand(table)
    client, entries = api(mei), Entry.objects.count()
    first = client.get(of_hand(table, 2)).json()
    index = choices_in(table.hands.get(number=2), 1)[2]

    opened = retry(client, table, index, number=2)
    view, again = opened.json(), table_of(opened)
    assert opened.status_code == 201
    assert view["retry_of"] == {"table": str(table.id), "hand": 2, "index": index, "scores": first["scores"]}
    assert (view["seat"], view["hand"]["waiting"], view["hand"]["copied"]) == (1, [1], index)
    assert view["hand"]["moves"] == first["moves"][:index]
    assert [seat["bot"] for seat in view["seats"]] == [seat != 1 for seat in range(GAMES[game].seats)]
    assert (view["counts_for_points"], view["hand"]["due_at"], view["host"]) == (False, None, None)
    assert view["invite"] == ""
    assert faults(again) == []
    assert api(jun).get(f"/api/v1/tables/{again.id}/").status_code == 404
    repeated = retry(client, table, index, number=2)
    assert (repeated.status_code, table_of(repeated)) == (200, again)

    play_out(again)
    second = client.get(of_hand(again)).json()
    assert (second["deal"], second["leader"], second["proof"]) == (first["deal"], first["leader"], first["proof"])
    assert second["proof"]["commitment"] == view["commitment"]
    assert dealing.is_proved(GAMES[game], read_record(second).deal, second["proof"])
    assert table.secret_of_hand(3) not in json.dumps(second)
    assert second["sources"][: index + 1] == ["copied"] * index + ["player"]
    assert (faults(again), Entry.objects.count()) == ([], entries)
    review = Review.objects.get(hand=again.hand)
    make_review(review.pk)
    review.refresh_from_db()
    assert review.decisions[0]["index"] == index


def test_a_reveal_is_answered_afresh_by_all(api, mei):
    table = known_table("red_ten", [mei], hands=1)
    run_bots(table)
    play_out(table)
    index = table.hand.moves.get(seat=0, turn=1).index
    opened = retry(api(mei), table, index)
    hand = opened.json()["hand"]
    assert (index, hand["sealed"], hand["waiting"], hand["copied"]) == (4, True, [0, 1, 2, 3, 4], 0)
    again = table_of(opened)
    play_out(again)
    own_answer = again.hand.moves.get(seat=0, turn=1).index
    assert retry(api(mei), again, own_answer).json()["retry_of"] == opened.json()["retry_of"]


def test_a_retry_can_be_played_on_from_in_its_turn(api, mei):
    table = seat_table("big_two", [mei], hands=1)
    play_out(table)
    client, start = api(mei), choices_in(table.hand, 0)[1]
    again = table_of(retry(client, table, start))
    play_out(again)
    first, later = choices_in(again.hand, 0)[:2]
    assert first == start
    assert retry(client, again, choices_in(table.hand, 0)[0]).json()["code"] == "not_a_decision"
    assert table_of(retry(client, again, first)).retry_of == table.hand
    deeper = table_of(retry(client, again, later))
    play_out(deeper)
    assert (deeper.retry_of, faults(deeper)) == (again.hand, [])
    assert client.get(of_hand(deeper)).json()["proof"] == client.get(of_hand(table)).json()["proof"]


def test_only_my_own_choices_in_an_ended_hand_can_be_retried(api, page_for, mei, bo, make_player, lost, played):
    client, tables = api(mei), Table.objects.count()
    forced_pass, of_another = 13, 1
    for player, index in [(bo, forced_pass), (mei, of_another), (mei, 999), (mei, 2**70)]:
        refused = retry(api(player), lost, index)
        assert (refused.status_code, refused.json()["code"]) == (409, "not_a_decision")
    assert {retry(client, lost, index).status_code for index in (-1, "0", None, [0])} == {400}
    assert retry(client, played, 0, number=2).json()["code"] == "hand_in_play"
    assert retry(api(make_player()), lost, BLUNDER).status_code == 404
    address = f"/tables/{lost.id}/hands/1/retry/"
    assertContains(page_for(mei).post(address, {"index": of_another}, follow=True), "where you had a choice")
    assert page_for(mei).post(address, {"index": "x"}).status_code == 400
    assert Table.objects.count() == tables


def test_retries_are_limited_and_one_that_is_left_makes_room(api, mei, lost):
    client = api(mei)
    with mock.patch.object(retries, "MAX_RETRIES_AT_ONCE", 1):
        left = table_of(retry(client, lost, BLUNDER))
        assert retry(client, lost, 0).json()["code"] == "too_many_retries"
        absence.leave(left.id, mei)
        assert retry(client, lost, 0).status_code == 201
    play_out(left)
    assert client.get("/api/v1/me/mistakes/").json()["results"][0]["retries"] == []


def test_a_retry_is_secret_for_as_long_as_its_deal(api, mei, lost):
    Table.objects.filter(id=lost.id).update(embargoed=True)
    client = api(mei)
    again = table_of(retry(client, lost, BLUNDER))
    win(again, mei)
    assert client.post(f"{of_hand(again)}share/").json()["code"] == "embargoed"
    seen_by_admin = view_as(again.id, TableRole.ADMIN)
    assert (seen_by_admin.hand, seen_by_admin.results, seen_by_admin.retry_of) == (None, [], None)
    lift_embargo(uuid4(), lost.commitment)
    shared = client.get(f"/api/v1/replays/{client.post(f'{of_hand(again)}share/').json()['token']}/")
    assert str(lost.id) not in shared.text
    assert "proof" not in shared.json()


def test_the_audit_finds_a_retry_that_is_not_of_its_hand(api, mei, lost):
    again = table_of(retry(api(mei), lost, BLUNDER))
    assert faults(again) == []
    again.hand.moves.filter(index=0).update(source=LoggedMove.Source.PLAYER)
    Hand.objects.filter(table=again).update(first_seat=again.hand.first_seat + 1)
    assert [fault.split(": ")[-1] for fault in faults(again)] == [
        "its deal is not that of the hand which it plays on from",
        "its copied moves are not those of a hand which it plays on from",
    ]


def test_my_mistakes_are_listed_with_what_came_of_trying_again(api, page_for, mei, jun, lost):
    client, browser, before = api(mei), page_for(mei), lost.results[0][0]

    def listed(query=""):
        return client.get(f"/api/v1/me/mistakes/{query}").json()["results"]

    (mistake,) = listed()
    assert mistake | {"ended_at": None} == {
        "table": str(lost.id),
        "hand": 1,
        "game": "big_two",
        "ended_at": None,
        "index": BLUNDER,
        "cards": ["4D", "2S"],
        "to_beat": [],
        "played": {"action": "play", "cards": ["4D"]},
        "better": {"action": "play", "cards": ["2S"]},
        "points": 9.5,
        "reason": REASON,
        "reason_kind": "sure_finish",
        "score": before,
        "retries": [],
    }
    assert listed("?game=red_ten") == api(jun).get("/api/v1/me/mistakes/").json()["results"] == []
    assert client.get("/api/v1/me/mistakes/?game=go").status_code == 400
    assertContains(browser.get(reverse("profile", args=[mei.pk])), "/mistakes/")
    assertContains(browser.get("/mistakes/"), REASON)
    assertNotContains(browser.get("/mistakes/?game=red_ten"), REASON)

    at_table = browser.post(f"/tables/{lost.id}/hands/1/retry/", {"index": BLUNDER}, follow=True)
    assertNotContains(at_table, "data-news")
    again = Table.objects.get(retry_of=lost.hand)
    assert listed()[0]["retries"] == [{"table": str(again.id), "score": None}]
    win(again, mei)
    after = again.results[0][0]
    ending = browser.get(again.get_absolute_url())
    assertContains(ending, f"{after - before} points better than the first time")
    assertContains(ending, "That was the coach’s move.")

    mark_blunder(Review.objects.get(hand=again.hand))
    assert [each["retries"] for each in listed()] == [[{"table": str(again.id), "score": after}]]
    assertContains(browser.get("/mistakes/"), "Retried:")


def test_the_mistakes_of_a_hand_are_listed_costliest_first(api, mei, played, coach):
    coach.side_effect = partial(analyse, costs=[2, 9, 4])
    make_review(mei.reviews.get().pk)
    assert [each["points"] for each in api(mei).get("/api/v1/me/mistakes/").json()["results"]] == [9, 4, 2]


def test_after_doing_better_the_next_step_leads(api, page_for, mei, jun, bo, make_player, lost):
    def gold_key():
        page = page_for(mei).get(again.get_absolute_url()).text
        tries = re.search(r'class="same-cards tries".*?</section>', page, re.DOTALL)[0]
        (key,) = re.findall(r'(?:action="([^"]+)">\s*<input[^>]+><button )?class="key gold wide"([^>]*)>([^<]+)', tries)
        return " ".join(key)

    win(again := table_of(retry(api(mei), lost, BLUNDER)), mei)
    back = f' href="{lost.get_absolute_url()}" Back to the table'
    assert gold_key().endswith(back)

    other = blundered_table([mei, bo, jun, make_player()])
    mark_blunder(mei.reviews.get(hand__table=other))
    assert gold_key() == f'/tables/{other.id}/hands/1/retry/  name="index" value="{BLUNDER}" Try my next mistake'

    Table.objects.filter(id=lost.id).update(status=Table.Status.PLAYING)
    assert gold_key().endswith(back)

    Hand.objects.filter(table=lost).update(scores=again.results[0])
    assert gold_key().endswith("Try again")
