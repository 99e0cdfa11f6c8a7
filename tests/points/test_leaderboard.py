from datetime import UTC, date, datetime

import pytest
import time_machine

from accounts.models import User
from games.points.models import Season, Standing
from games.points.selectors.leaderboard import PAGE_SIZE, Leaderboard
from games.points.services import standings
from games.points.services.ledger import adjust, void_hand
from tests.points.support import open_balance, rate_hand, save_season, score_hand, standing


def rows(board):
    return [(place.rank, place.standing.player.name) for place in board[0:PAGE_SIZE]]


def at(*moment):
    return time_machine.travel(datetime(*moment, tzinfo=UTC), tick=False)


@pytest.fixture
def spring():
    return Season(name="Spring", first_day=date(2027, 3, 1), last_day=date(2027, 5, 31))


def test_equal_players_share_a_rank(people):
    for player, points in zip(people, [5, 9, 5, -2], strict=False):
        open_balance(player, "big_two", points, None)

    assert rows(Leaderboard("big_two")) == [(1, "Jun"), (2, "Mei"), (2, "Lan"), (4, "Bo")]
    assert rows(Leaderboard("red_ten")) == []


def test_a_templates_look_up_by_name_is_turned_away_before_any_work():
    with pytest.raises(TypeError, match="slices"):
        Leaderboard("big_two")["sort"]


def test_only_those_with_a_rated_hand_are_listed_by_rating(people):
    hand = score_hand("big_two", people[:2])
    rate_hand(hand, people[0], waste=0.2)
    rate_hand(hand, people[1], waste=0.4)
    adjust(people[1], "big_two", 5000, "A prize", None)
    open_balance(people[2], "big_two", 900, None)

    assert rows(Leaderboard("big_two")) == [(1, "Jun"), (2, "Lan"), (3, "Mei")]
    assert rows(Leaderboard("big_two", "rating")) == [(1, "Mei"), (2, "Jun")]
    assert Leaderboard("big_two", "rating").find(people[2]) is None


def test_programs_are_listed_apart_and_suspended_accounts_not_at_all(mei, make_player):
    program, suspended = make_player("Deep Two", is_program=True), make_player("Gone", is_active=False)
    for points, player in enumerate([mei, program, suspended]):
        open_balance(player, "big_two", points, None)

    assert rows(Leaderboard("big_two")) == [(1, "Mei")]
    assert rows(Leaderboard("big_two", programs=True)) == [(1, "Deep Two")]
    assert Leaderboard("big_two").find(program) is None


@pytest.mark.parametrize("programs", [False, True])
def test_counts_and_ranks_leave_out_whoever_is_on_another_board(make_player, programs):
    kinds = [{"is_program": programs}, {"is_program": not programs}, {"is_program": programs, "is_active": False}]
    for fields in kinds:
        for game in ("big_two", "red_ten"):
            open_balance(make_player("Ahead", **fields), game, 9, None)
    me = make_player("Me", is_program=programs)
    open_balance(me, "big_two", 1, None)
    board = Leaderboard("big_two", programs=programs)

    assert (board.count(), board.find(me)[0].rank, board[1:2][0].rank) == (2, 2, 2)


def test_ranks_and_my_page_hold_where_a_tie_crosses_pages(db):
    players = User.objects.bulk_create(User(name=f"P{n}", username=f"p{n}") for n in range(120))
    Standing.objects.bulk_create(Standing(player=p, game="big_two", points=-(n // 7)) for n, p in enumerate(players))
    board = Leaderboard("big_two")

    places = [place for start in range(0, 120, PAGE_SIZE) for place in board[start : start + PAGE_SIZE]]

    assert [(place.rank, place.standing.player) for place in places] == [
        (n // 7 * 7 + 1, player) for n, player in enumerate(players)
    ]
    assert [(board.find(players[n])[0].rank, board.find(players[n])[1]) for n in (49, 50)] == [(50, 1), (50, 2)]


@pytest.mark.parametrize("dated_afterwards", [False, True])
def test_a_season_counts_its_own_days_whenever_it_was_dated(mei, spring, dated_afterwards):
    if not dated_afterwards:
        save_season(spring)
    with at(2027, 2, 28, 23, 59, 59):
        before = score_hand("big_two", [mei])
    with at(2027, 3, 1):
        inside = score_hand("big_two", [mei])
        voided = score_hand("big_two", [mei])
        rate_hand(inside, mei, waste=0.2)
        rating_then = standing(mei).rating
        rate_hand(voided, mei, waste=0.9)
        open_balance(mei, "big_two", 1000, None)
        void_hand(before, "It belongs to winter", None)
    with at(2027, 5, 31, 23, 59, 59):
        adjust(mei, "big_two", 7, "A prize", None)
    with at(2027, 6, 1):
        rate_hand(score_hand("big_two", [mei]), mei, waste=0.7)
        void_hand(voided, "It belongs to spring", None)
    if dated_afterwards:
        save_season(spring)

    counted = standing(mei, season=spring)
    assert (counted.points, counted.hands, counted.wins, counted.rating) == (inside.scores[0] + 7, 1, 1, rating_then)


def test_moving_a_seasons_dates_counts_it_again(people, spring):
    save_season(spring)
    for month, player in enumerate(people[:2], 5):
        with at(2027, month, 10):
            adjust(player, "big_two", month, "A prize", None)
    assert rows(Leaderboard("big_two", season=spring)) == [(1, "Mei")]

    spring.first_day, spring.last_day = date(2027, 6, 1), date.max
    save_season(spring)

    assert rows(Leaderboard("big_two", season=spring)) == [(1, "Jun")]


def between_batches(monkeypatch, people, interruption):
    def batches():
        yield [people[0].pk]
        interruption()
        yield [player.pk for player in people[1:]]

    monkeypatch.setattr(standings, "player_batches", batches)


def test_a_hand_that_ends_while_a_season_is_being_counted_counts_once(people, spring, monkeypatch):
    between_batches(monkeypatch, people, lambda: score_hand("big_two", people[:2]))
    with at(2027, 4, 1):
        hand = score_hand("big_two", people[:2])
        save_season(spring)

    counted = [standing(player, season=spring) for player in people[:2]]
    assert [(each.points, each.hands) for each in counted] == [(2 * score, 2) for score in hand.scores[:2]]


def test_a_season_that_is_deleted_while_it_is_being_counted_leaves_nothing(people, spring, monkeypatch):
    between_batches(monkeypatch, people, lambda: standings.delete_season(Season.objects.get()))
    with at(2027, 4, 1):
        score_hand("big_two", people[:2])
        save_season(spring)

    assert not Standing.objects.exclude(season=None).exists()
