from datetime import date

import pytest

from games.points.history import MAX_HISTORY
from games.points.models import Entry, Season
from games.points.services.ledger import adjust, void_hand
from tests.points.support import open_balance, rate_hand, save_season, score_hand, standing


@pytest.fixture
def get(api, mei):
    return lambda route, **headers: api(mei).get(f"/api/v1/{route}", headers=headers)


def test_me_has_only_points_and_a_grade_for_each_game(get):
    newcomer = {"points": 0, "grade": "Private"}

    assert get("me/").json()["standings"] == {"big_two": newcomer, "red_ten": newcomer}


def test_a_ladder_comes_in_the_callers_language(get):
    grades = get("ladders/big_two/", accept_language="zh-hant").json()["grades"]

    assert len(grades) == 16
    assert grades[-1] == {
        "level": 16,
        "title": "元帥",
        "titles": {"en": "Marshal", "zh_hans": "元帅", "zh_hant": "元帥"},
        "threshold": 15_000,
        "insignia": "/insignia/marshal-1.svg",
    }


def test_a_seasons_leaderboard_shows_its_points_and_the_all_time_grade(get, mei):
    open_balance(mei, "big_two", 15_000, None)
    hand = score_hand("big_two", [mei])
    rate_hand(hand, mei)
    save_season(Season(name="Always", first_day=date.min, last_day=date.max))

    (season,) = get("seasons/").json()
    board = get(f"leaderboards/big_two/?season={season['id']}&sort=rating").json()

    assert (board["count"], board["next"]) == (1, None)
    assert board["results"] == [
        {
            "rank": 1,
            "player": {"id": mei.pk, "name": "Mei", "program": False},
            "grade": "Marshal",
            "points": hand.scores[0],
            "rating": standing(mei).rating,
            "provisional": True,
            "hands": 1,
            "wins": 1,
        }
    ]


def test_my_ledger_has_my_entries_with_their_reasons(get, people):
    hand = score_hand("big_two", people[:2])
    void_hand(hand, "Cards were shown", people[4])
    adjust(people[0], "red_ten", 3, "A prize", people[4])

    entries = get("me/ledger/").json()["results"]

    assert [(e["kind"], e["points"], e["reason"], e["table"], e["hand"], e["voided"]) for e in entries] == [
        ("adjustment", 3, "A prize", None, None, False),
        ("void", -hand.scores[0], "Cards were shown", str(hand.table_id), 1, False),
        ("hand", hand.scores[0], "", str(hand.table_id), 1, True),
    ]
    assert get("me/ledger/?game=red_ten").json()["results"] == entries[:1]


def test_a_profile_has_figures_by_role_without_voided_hands(get, people):
    jun = people[1]
    lone = score_hand("red_ten", [jun], lambda state: state.reds == (0,) and state.scores[0] == 24)
    for _ in range(2):
        score_hand("red_ten", [jun], lambda state: state.roles[0] == "black" and state.scores[0] == -2)
    void_hand(score_hand("red_ten", [jun], lambda state: state.roles[0] == "red"), "Cards were shown", None)

    profile = get(f"players/{jun.pk}/").json()["games"]["red_ten"]

    assert profile["roles"] == [
        {"role": "black", "hands": 2, "wins": 0, "points": -4, "best": -2},
        {"role": "lone_red", "hands": 1, "wins": 1, "points": 24, "best": lone.scores[0]},
    ]
    assert (profile["points"], profile["points_to_next"], profile["next_grade"]["title"]) == (20, 5, "Corporal")
    assert [moment["points"] for moment in profile["history"][:3]] == [24, 22, 20]


def test_a_long_history_is_thinned_and_ends_at_the_total(get, mei):
    Entry.objects.bulk_create(Entry(player=mei, game="big_two", kind="adjustment", points=1) for _ in range(1001))

    history = get(f"players/{mei.pk}/").json()["games"]["big_two"]["history"]

    assert MAX_HISTORY / 2 < len(history) <= MAX_HISTORY
    assert history[-1]["points"] == 1001


def test_a_promotion_is_given_once(api, mei):
    adjust(mei, "red_ten", 25, "A prize", None)

    (promotion,) = api(mei).post("/api/v1/me/promotions/").json()

    assert (promotion["game"], promotion["grade"]["title"]) == ("red_ten", "Corporal")
    assert api(mei).post("/api/v1/me/promotions/").json() == []


@pytest.mark.parametrize(
    ("route", "code"),
    [
        ("ladders/go/", "not_found"),
        ("leaderboards/go/", "not_found"),
        ("leaderboards/big_two/?sort=mu", "invalid"),
        ("leaderboards/big_two/?season=spring", "invalid"),
        (f"leaderboards/big_two/?season={10**30}", "not_found"),
        ("leaderboards/big_two/?page=2", "not_found"),
        ("me/ledger/?game=go", "invalid"),
        ("me/ledger/?cursor=cD1hYmM%3D", "not_found"),
        (f"players/{10**30}/", "not_found"),
    ],
)
def test_a_bad_request_is_named(get, route, code):
    assert get(route).json()["code"] == code


@pytest.mark.parametrize("route", ["ladders/big_two/", "leaderboards/big_two/", "seasons/", "me/ledger/", "players/1/"])
def test_a_stranger_sees_nothing(client, db, route):
    assert client.get(f"/api/v1/{route}").status_code == 401
