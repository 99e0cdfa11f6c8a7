"""Against a real server, where requests truly race."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings

from tests.support.services import PATIENCE, eventually


def seat_people(server, game, count, **options):
    people = [server.sign_up() for _ in range(count)]
    view = people[0].post("tables/", json={"game": game, **options}).json()
    path = f"tables/{view['id']}/"
    with ThreadPoolExecutor(count) as pool:
        joined = list(pool.map(lambda person: person.post(path + "join/", json={"invite": view["invite"]}), people))
    return path, {answer.json().get("seat"): person for answer, person in zip(joined, people, strict=True)}


@pytest.fixture
def second_to_move(server):
    """A table's path, and whoever answers its opening 3, with their hand."""
    path, people = seat_people(server, "big_two", 4)
    opener = people[0].get(path).json()["hand"]["waiting"][0]
    people[opener].post(path + "moves/", json={"turn": 1, "action": "play", "cards": ["3D"]})
    player = people[(opener + 1) % 4]
    return path, player, player.get(path).json()["hand"]


def send_at_once(player, path, moves):
    with ThreadPoolExecutor(len(moves)) as pool:
        answers = pool.map(lambda move: player.post(path + "moves/", json={"turn": 2, **move}), moves)
    return sorted(answer.status_code for answer in answers)


def test_the_same_move_sent_four_times_at_once_is_stored_once(second_to_move):
    path, player, _ = second_to_move
    assert send_at_once(player, path, [{"action": "pass"}] * 4) == [200, 200, 200, 201]
    assert len(player.get(path).json()["hand"]["moves"]) == 2


def test_of_four_different_moves_one_wins(second_to_move):
    path, player, hand = second_to_move
    assert send_at_once(player, path, hand["legal_moves"][:4]) == [201, 409, 409, 409]
    assert len(player.get(path).json()["hand"]["moves"]) == 2


def test_people_who_join_at_once_get_a_seat_each_while_seats_last(server):
    _, people = seat_people(server, "big_two", 5)
    assert people.keys() == {0, 1, 2, 3, None}


def test_timeouts_and_bots_play_out_a_table_where_nobody_moves(server):
    path, people = seat_people(server, "big_two", 1, bots=3, hands=1, turn_seconds=2, bot_level="easy")
    eventually(lambda: people[0].get(path).json()["status"] == "finished")
    assert "timeout" in people[0].get(path + "hands/1/").json()["sources"]


def test_the_client_in_the_docs_plays_a_table(server):
    page = (settings.BASE_DIR / "docs" / "api.md").read_text(encoding="utf-8")
    client = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    done = subprocess.run([sys.executable, "-c", client, server.url], capture_output=True, timeout=PATIENCE, check=True)
    totals = json.loads(done.stdout)
    assert (len(totals), sum(totals)) == (4, 0)
