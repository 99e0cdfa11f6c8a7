from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import IntegrityError, connection, transaction

from config.refusals import Refused
from games.club.models import Club
from games.points.models import MAX_POINTS, Entry, Exemption, Standing
from games.points.selectors.ledger import standings_of
from games.points.services.ledger import adjust, record_hand, set_totals, void_hand
from tests.points.support import ended, first_seat_wins, open_balance, score_hand, standing


def test_each_person_gets_their_seats_score_and_bots_get_nothing(people):
    hand = score_hand("big_two", people[:2])

    assert list(Entry.objects.order_by("id").values_list("player", "points", "won")) == [
        (people[0].pk, hand.scores[0], True),
        (people[1].pk, hand.scores[1], False),
    ]
    assert [(s.points, s.hands, s.wins) for s in map(standing, people[:2])] == [
        (hand.scores[0], 1, 1),
        (hand.scores[1], 1, 0),
    ]


def test_a_whole_team_wins_and_each_keeps_their_role(people):
    score_hand("red_ten", people, lambda state: state.reds == (0, 1) and state.scores[0] > 0)

    assert list(Entry.objects.order_by("id").values_list("role", "won")) == [("red", True)] * 2 + [("black", False)] * 3


def test_a_draw_is_a_hand_that_nobody_won(people):
    score_hand("red_ten", people, lambda state: not any(state.scores))

    assert set(Standing.objects.values_list("points", "hands", "wins")) == {(0, 1, 0)}


def test_practice_earns_nothing(people):
    score_hand("big_two", people[:4], practice=True)

    assert not Entry.objects.exists()


@pytest.mark.parametrize(("seated", "entries"), [(2, 0), (3, 3)])
def test_a_hand_needs_the_least_number_of_people(people, seated, entries):
    Club(least_people=3).save()
    score_hand("big_two", people[:seated])

    assert Entry.objects.count() == entries
    assert Exemption.objects.exists() == (entries == 0)


def test_the_database_refuses_to_count_a_hand_twice(mei):
    hand = score_hand("big_two", [mei])

    with pytest.raises(IntegrityError), transaction.atomic():
        record_hand(hand, ended("big_two", first_seat_wins)[1], [mei.pk, None, None, None])
    assert standing(mei).points == hand.scores[0]


@pytest.mark.parametrize("kind", ["hand", "void", "opening", "gift"])
def test_the_database_refuses_a_second_opening_or_an_entry_without_its_hand(mei, kind):
    open_balance(mei, "big_two", 5, None)

    with pytest.raises(IntegrityError), transaction.atomic():
        Entry.objects.create(player=mei, game="big_two", kind=kind, points=1)


@pytest.mark.parametrize(
    "change",
    [Entry.save, Entry.delete, lambda _: Entry.objects.update(points=9), lambda _: Entry.objects.all().delete()],
)
def test_entries_are_never_changed(mei, change):
    entry = adjust(mei, "big_two", 5, "A prize", None)

    with pytest.raises(TypeError, match="append-only"):
        change(entry)


def test_a_void_reverses_the_figures(people):
    hand = score_hand("big_two", people[:4])

    void_hand(hand, " Cards were shown ", people[4])

    assert set(Standing.objects.values_list("points", "hands", "wins")) == {(0, 0, 0)}
    assert (
        list(Entry.objects.filter(kind="void").values_list("reason", "by")) == [("Cards were shown", people[4].pk)] * 4
    )


def refusal(service, *arguments):
    with pytest.raises(Refused) as caught:
        service(*arguments, None)
    return caught.value.code


def test_a_hand_is_voided_once_and_only_if_it_counted(mei):
    hand = score_hand("big_two", [mei])
    void_hand(hand, "Once", None)

    assert refusal(void_hand, hand, "Twice") == "already_void"
    assert refusal(void_hand, score_hand("big_two", [mei], practice=True), "Why") == "not_counted"


def test_a_balance_opens_once_in_each_game(mei):
    open_balance(mei, "big_two", 130, None)
    open_balance(mei, "red_ten", -4, None)

    open_balance(mei, "big_two", 130, None)
    assert mei.entries.count() == 2
    assert standings_of(mei) == {
        "big_two": {"points": 130, "grade": "Corporal"},
        "red_ten": {"points": -4, "grade": "Private"},
    }


@pytest.mark.parametrize(
    "arguments",
    [
        ("go", 5, "Why"),
        ("big_two", 0, "Why"),
        ("big_two", -MAX_POINTS - 1, "Why"),
        ("big_two", 5, " "),
        ("big_two", 5, "x" * 201),
    ],
)
def test_a_bad_adjustment_is_refused(mei, arguments):
    assert refusal(adjust, mei, *arguments) == "invalid"
    assert not Entry.objects.exists()


def test_many_totals_are_set_all_or_none(people):
    set_totals("big_two", {people[0]: 1, people[1]: 2}, None)

    assert refusal(set_totals, "big_two", {people[2]: 3, people[1]: -MAX_POINTS}) == "invalid"
    assert dict(Standing.objects.values_list("player__name", "points")) == {"Mei": 1, "Jun": 2}


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
def test_tables_of_the_same_people_end_at_once_without_deadlock_or_loss(people):
    seatings = [people[turn:4] + people[:turn] for turn in range(4)]
    together = Barrier(len(seatings))

    def finish(seating):
        try:
            for _ in range(3):
                together.wait(60)
                hand = score_hand("big_two", seating)
        finally:
            connection.close()
        return hand

    with ThreadPoolExecutor(len(seatings)) as pool:
        list(pool.map(finish, seatings))

    # Everyone had each seat of the same hand three times.
    assert list(Standing.objects.values_list("points", "hands", "wins")) == [(0, 12, 3)] * 4
