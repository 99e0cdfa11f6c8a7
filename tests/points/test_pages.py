from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from accounts.models import User
from games.play.services.seating import open_table
from games.points.chart import BOTTOM, TOP, chart_of
from games.points.history import Moment
from games.points.models import Standing
from games.points.services.ledger import adjust, void_hand
from games.texts.figures import MOST_GAPS
from tests.points.support import score_hand


@pytest.fixture
def read(client, mei):
    client.force_login(mei)

    def text_of(address, **headers):
        response = client.get(address, headers=headers)
        assert response.status_code == 200
        return response.text

    return text_of


@pytest.mark.parametrize("address", ["/leaderboard/", "/ledger/", "/players/1/"])
def test_a_stranger_is_asked_to_sign_in(client, db, address):
    assert client.get(address).status_code == 302


def test_a_suspended_player_has_no_profile(client, read, make_player):
    assert client.get(f"/players/{make_player('Gone', is_active=False).pk}/").status_code == 404


@pytest.mark.parametrize("query", ["", "game=go&sort=mu&page=x", "season=7&page=99", f"season={10**30}", "season=%00"])
def test_an_old_or_mistyped_link_shows_the_leaderboard(read, query):
    assert "Nobody has a place here yet" in read(f"/leaderboard/?{query}")


def test_pages_open_on_the_game_that_the_player_plays_most(read, mei):
    score_hand("red_ten", [mei])

    assert "By role" in read(f"/players/{mei.pk}/")


def test_a_newcomer_who_has_only_practised_is_led_to_their_mistakes_in_that_game(read, mei):
    open_table(mei, "red_ten", practice=True)

    assert 'href="/mistakes/?game=red_ten"' in read(f"/players/{mei.pk}/")


def test_the_leaderboard_leads_to_my_page_in_as_many_queries_however_full(read, mei, django_assert_max_num_queries):
    players = User.objects.bulk_create(User(name=f"P{n}", username=f"p{n}") for n in range(60))
    Standing.objects.bulk_create(Standing(player=player, game="big_two", points=5) for player in players)
    adjust(mei, "big_two", 1, "A prize", None)

    with django_assert_max_num_queries(22):
        first_page = read("/leaderboard/")

    assert "You are number 61 of 61." in first_page
    assert 'href="?page=2#me"' in first_page
    assert 'id="me"' in read("/leaderboard/?page=2")


def test_a_profile_tells_the_distance_to_the_next_grade(read, people):
    adjust(people[1], "red_ten", 24, "A private matter", None)
    adjust(people[1], "big_two", 15_000, "A private matter", None)

    page = read(f"/players/{people[1].pk}/?game=red_ten")

    assert "1 more point to Corporal" in page
    assert "A private matter" not in page
    assert "There is no higher grade." in read(f"/players/{people[1].pk}/?game=big_two")


def test_my_profile_says_why_it_is_empty_until_a_hand_counts(read, mei, jun):
    assert ["Practice earns none" in read(f"/players/{player.pk}/") for player in (mei, jun)] == [True, False]
    score_hand("red_ten", [mei])
    assert "Practice earns none" not in read(f"/players/{mei.pk}/")


def test_my_ledger_gives_reasons_as_text_and_links_to_replays(read, mei):
    hand = score_hand("big_two", [mei])
    void_hand(hand, "<b>Cards</b> were shown", None)

    page = read("/ledger/")

    assert "&lt;b&gt;Cards&lt;/b&gt; were shown" in page
    assert page.count(f'href="/tables/{hand.table_id}/hands/1/"') == 2


def test_a_promotion_waits_for_a_page_that_the_player_sees_and_shows_once(read, mei):
    adjust(mei, "red_ten", 25, "A prize", None)

    assert "Promoted" not in read("/ledger/", sec_purpose="prefetch")
    assert "Promoted to Corporal!" in read("/ledger/")
    assert "Promoted" not in read("/ledger/")


@given(st.lists(st.integers(-(10**10), 10**10) | st.integers(-3, 3), min_size=1))
def test_any_history_fits_the_chart(totals):
    chart = chart_of([Moment(datetime(2027, 1, 1, tzinfo=UTC), total) for total in totals], start=0)

    heights = [float(corner.split()[1]) for corner in chart.line[1:].split("L")]
    assert min(heights) >= TOP
    assert max(heights) <= BOTTOM
    assert 2 <= len(chart.grid) <= MOST_GAPS + 1
    assert "0" in [line.label for line in chart.grid]
