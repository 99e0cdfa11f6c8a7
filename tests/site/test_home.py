from datetime import UTC, datetime

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from accounts.models import User
from games.club.models import Club
from games.play.models.tables import Table
from games.play.selectors.tables import listed_tables
from games.play.services.halts import end, pause
from games.play.services.rematches import rematch
from games.play.services.seating import open_table
from tests.support.deals import known_table
from tests.support.tables import run_bots, seat_table, step

pytestmark = pytest.mark.django_db


def waiting_for(player, **options):
    table = seat_table("big_two", [player], **options)
    run_bots(table)
    return table


def ids(views):
    return [view.as_json()["id"] for view in views]


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_a_stranger_is_told_of_both_games_in_both_languages(client, language):
    page = client.get("/", headers={"Accept-Language": language})
    for name in ("Big Two", "Red Ten", "锄大地", "红十"):
        assertContains(page, name)


@pytest.mark.parametrize("game", ["big_two", "red_ten"])
def test_a_name_and_one_tap_deal_a_hand_against_bots(client, game):
    answer = client.post("/", {"name": "  外婆 ", "game": game})
    table = Table.objects.get()
    assertRedirects(answer, table.get_absolute_url())
    assert (table.game, table.status, table.host.name) == (game, "playing", "外婆")


@pytest.mark.parametrize(("body", "status"), [({"name": " ", "game": "big_two"}, 200), ({"name": "Mei"}, 404)])
def test_a_bad_start_makes_neither_account_nor_table(client, body, status):
    assert client.post("/", body).status_code == status
    assert not User.objects.exists()


def test_a_closed_club_asks_no_stranger_for_a_name(client):
    Club(open_sign_up=False).save()
    assertNotContains(client.get("/"), 'name="name"')
    assert client.post("/", {"name": "Mei", "game": "big_two"}).status_code == 403


def test_tables_that_wait_for_me_come_first_by_deadline(mei, page_for):
    later, sooner = waiting_for(mei, turn_seconds=7200), waiting_for(mei, turn_seconds=3600)
    unfilled = open_table(mei, "red_ten").as_json()["id"]
    over = seat_table("big_two", [mei])
    end(over.id)
    page = page_for(mei).get("/")
    tables = page.context["tables"]
    assert ids(tables.waiting) == [str(sooner.id), str(later.id)]
    assert (ids(tables.under_way), ids(tables.finished)) == ([unfilled], [str(over.id)])
    assertContains(page, "<title>(2) My tables")


def test_a_rematch_is_offered_until_i_have_joined_it(mei, jun, make_player, page_for):
    table = seat_table("big_two", [mei, jun, make_player("Lan")])
    end(table.id)
    rematch(table.id, mei)
    assertNotContains(page_for(mei).get("/"), "Join the rematch")
    assertContains(page_for(jun).get("/"), "Join the rematch", count=1)
    rematch(table.id, jun)
    assertNotContains(page_for(jun).get("/"), "Join the rematch")


def test_a_paused_table_is_not_marked_as_my_turn(mei, page_for):
    table, client = waiting_for(mei), page_for(mei)
    assertContains(client.get("/"), "my-turn")
    pause(table.id)
    assertNotContains(client.get("/"), "my-turn")


@pytest.mark.parametrize(("language", "names"), [("en", "&lt;b&gt;, Jun"), ("zh-hans", "&lt;b&gt;、Jun")])
def test_names_are_listed_as_text_in_my_language(make_player, jun, page_for, language, names):
    me = make_player(language=language)
    seat_table("red_ten", [make_player("<b>"), jun, me])
    assertContains(page_for(me).get("/"), names)


@time_machine.travel(datetime(2027, 1, 4, 18, 30, tzinfo=UTC), tick=False)
def test_a_deadline_is_in_my_zone(make_player, jun, page_for):
    player = make_player(time_zone="Asia/Shanghai")
    known_table("big_two", [player, jun])
    assertContains(page_for(player).get("/"), "Move by 02:30 tomorrow")


@pytest.mark.parametrize(
    ("turn_seconds", "said", "unsaid"), [(86400, "Your turn", "Move by"), (30, "Move by", "Your turn")]
)
def test_a_solo_table_is_listed_with_a_deadline_only_on_a_fast_clock(mei, page_for, turn_seconds, said, unsaid):
    known_table("big_two", [mei], turn_seconds=turn_seconds)
    page = page_for(mei).get("/")
    assertContains(page, said)
    assertNotContains(page, unsaid)


def test_the_front_page_and_a_table_read_my_turns_once(mei, page_for):
    table, client = waiting_for(mei), page_for(mei)
    for path in ("/", table.get_absolute_url()):
        with CaptureQueriesContext(connection) as queries:
            assertContains(client.get(path), "<title>(1) ")
        assert sum('"order_at" IS NULL' in query["sql"] for query in queries) == 1


@pytest.mark.parametrize("path", ["/", "/tables/", "/lobby/"])
def test_more_tables_cost_no_more_queries(mei, make_player, page_for, path):
    client = page_for(mei)

    def queries_after_adding(count):
        for _ in range(count):
            waiting_for(mei)
            open_table(mei, "red_ten")
            open_table(make_player("Host"), "red_ten", public=True)
        client.get(path)
        with CaptureQueriesContext(connection) as queries:
            client.get(path)
        return len(queries)

    assert queries_after_adding(1) == queries_after_adding(4)


def test_older_tables_are_paged(mei, page_for):
    opened = [open_table(mei, "big_two").as_json()["id"] for _ in range(22)]
    pages = [ids(page_for(mei).get("/tables/", {"page": number}).context["views"]) for number in (1, 2)]
    assert pages == [opened[:1:-1], opened[1::-1]]


def test_the_lists_are_held_until_they_change(mei, page_for):
    table, client = waiting_for(mei), page_for(mei)
    seen = {"seen": client.get("/").context["edition"]}
    held = client.get("/tables/live/", seen)
    assert held.status_code == 204
    assert any(str(table.id) in topic for topic in held.hold.topics)
    step(table)
    assertContains(client.get("/tables/live/", seen), "Waiting for Pip (easy bot)")


def test_next_table_is_the_nearest_deadline_but_for_the_one_just_left(mei, page_for):
    client = page_for(mei)
    assertContains(client.get("/next/", follow=True), "No table is waiting for you")
    later, sooner = waiting_for(mei, turn_seconds=7200), waiting_for(mei, turn_seconds=3600)
    assert client.get("/next/").url == sooner.get_absolute_url()
    assert client.get("/next/", {"after": sooner.id}).url == later.get_absolute_url()
    assert client.get("/waiting/").json()["waiting"] == 2


def test_tables_outside_events_are_not_looked_for_by_the_index_of_events(mei):
    assert "table_event" not in listed_tables(mei).filter(event=None).explain()
