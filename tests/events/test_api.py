import re
import subprocess
import sys

import pytest
from django.conf import settings
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.services import may_sign_up
from games.club.models import Club
from games.events.formats import league
from games.events.services import daily, entering
from tests.events.support import in_play, make_event, people, start_league
from tests.support.services import PATIENCE, eventually
from tests.support.tables import step


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"format": "cup"}, "format"),
        ({"format": "match", "rounds": 2}, "rounds"),
        ({"format": "match", "bots": 4}, "bots"),
        ({"format": "match", "hands": 33}, "hands"),
        ({"format": "match", "title": "a\x07b"}, "title"),
        ({"format": "match", "preset": "none"}, "preset"),
        ({"format": "duplicate", "turn_seconds": 60}, "turn_seconds"),
        ({"format": "duplicate", "closes_at": "2020-01-01T00:00:00Z"}, "closes_at"),
        ({"format": "league", "starts_at": "2999-01-01T00:00:00Z"}, "starts_at"),
        ({"format": "league", "round": 2}, "round"),
    ],
)
def test_a_bad_option_is_named(api, mei, body, field):
    answer = api(mei).post("/api/v1/events/", {"game": "big_two", **body})
    assert (answer.status_code, list(answer.data["fields"])) == (400, [field])


def test_what_only_an_event_can_do_is_refused_at_its_table(api, mei, jun):
    (table,) = in_play(make_event([mei], "match", hands=1, bots=3))
    for method, route, body in [
        ("patch", "", {"public": True}),
        ("post", "start/", {}),
        ("post", "rematch/", {}),
        ("post", "randomness/", {"value": "ab" * 8}),
        ("put", "stop/", {"wanted": True}),
        ("put", "seats/1/offer/", {"offered": True}),
        ("delete", "seats/1/", {}),
    ]:
        assert getattr(api(mei), method)(f"/api/v1/tables/{table.id}/{route}", body).data["code"] == "event_table"
    assert api(jun).post(f"/api/v1/tables/{table.id}/join/", {"invite": ""}).data["code"] == "bad_invite"
    assert api(jun).get(f"/api/v1/invitations/{table.invite}/").status_code == 404


def test_an_invitation_opens_a_closed_club_while_it_has_a_place_to_give(api, monkeypatch, db):
    Club.store(open_sign_up=False)
    monkeypatch.setattr(league, "MAX_ENTRANTS", 2)
    host, second, third = people(3)
    event = make_event([host], "league", title="Spring")
    shown = api(None).get(f"/api/v1/events/invitations/{event.invite}/").data
    assert (shown["title"], shown["host_name"], shown["has_room"]) == ("Spring", host.name, True)
    assert (may_sign_up(event.invite), may_sign_up(daily.todays("big_two").invite)) == (True, False)
    entering.join(event.id, second, event.invite)
    assert api(third).post(f"/api/v1/events/{event.id}/join/", {"invite": event.invite}).data["code"] == "event_full"
    assert not may_sign_up(event.invite)


def test_a_move_never_touches_the_event_and_a_view_costs_the_same_for_any_number(api, db):
    costs = []
    for count in (4, 12):
        event = start_league(players := people(count))
        with CaptureQueriesContext(connection) as queries:
            assert api(players[0]).get(f"/api/v1/events/{event.id}/").status_code == 200
        costs.append(len(queries))
    assert costs[0] == costs[1]
    table = in_play(event)[0]
    with CaptureQueriesContext(connection) as queries:
        while not table.results:
            step(table)
    assert not [query["sql"] for query in queries if '"games_event"' in query["sql"]]


def test_the_client_in_the_docs_plays_an_events_table_and_a_held_request_hears_of_it(server):
    player = server.sign_up()
    body = {"format": "match", "game": "big_two", "hands": 1, "bots": 3, "bot_level": "easy"}
    event = player.post("events/", json=body).json()
    page = (settings.BASE_DIR / "docs" / "api.md").read_text(encoding="utf-8")
    client = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    given = (
        f"headers['Authorization'] = {player.headers['Authorization']!r}\nview = call('tables/{event['tables'][0]}/')\n"
    )
    client, replaced = re.subn(r'headers\["Authorization"\] = .*\nview = .*\n', given, client)
    assert replaced == 1
    command = [sys.executable, "-c", client, server.url]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as playing:
        held = player.get(f"events/{event['id']}/?after={event['version']}&wait=50").json()
        assert (playing.wait(PATIENCE), held["version"] > event["version"]) == (0, True)
    eventually(lambda: player.get(f"events/{event['id']}/").json()["status"] == "finished")
