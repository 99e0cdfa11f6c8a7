import pytest
from django.urls import reverse

from games.club.admin.base import log
from games.play.models.tables import Table
from games.play.services.absence import leave, offer_seat
from games.play.services.seating import join
from games.points.models import Entry, Season
from tests.points.support import score_hand
from tests.support.tables import play_hand, seat_table

FOUND_BY = {
    "José": ["jose", "JOSÉ", "Jose\u0301", "ｊｏｓｅ"],
    "Renee": ["renée"],
    "Nguyễn Đức": ["duc nguyen", '"nguyen duc"'],
    "Strauß": ["strauss", "STRAUß"],
    "Søren Æbelø": ["soren aebelo"],
    "Łukasz": ["lukasz"],
    "ИРИНА": ["ирина"],
    "O’Neil": ["o'neil"],
    "Ọ̀ṣun": ["osun"],
    "陈美玲": ["美玲"],
    "김민": ["김"],
    "[x]^\\-.*%_(": ["[x]^\\-.*%_(", ".*", "%", "\\"],
}


def found(office, model, term):
    return list(office.get(reverse(f"admin:{model}_changelist"), {"q": term}).context["cl"].result_list)


def test_a_name_is_found_whatever_its_case_and_accents(office, make_player):
    players = {name: make_player(name) for name in FOUND_BY}
    for name, terms in FOUND_BY.items():
        for term in terms:
            assert found(office, "accounts_user", term) == [players[name]], term
    for term in ("josa", "ss" * 3000, "q " * 3000):
        assert found(office, "accounts_user", term) == []


@pytest.mark.parametrize("model", ["games_table", "games_hand", "games_entry", "games_season", "admin_logentry"])
def test_every_list_searches_that_way(office, club_admin, make_player, model):
    for name in ("José", "Wen"):
        player = make_player(name)
        player.reviews.create(hand=score_hand("big_two", [player], status=Table.Status.FINISHED), seat=0)
        log(club_admin, player, "Suspended the account.")
        Season.objects.create(name=f"Copa {name}", first_day="2026-01-01", last_day="2026-01-31")
    assert len(found(office, model, "jose")) == 1
    assert found(office, model, "jose") == found(office, model, "José")


def test_a_hand_is_found_by_whoever_was_dealt_it_even_if_it_earned_no_points(office, mei, jun, bo):
    table = seat_table("big_two", [mei, jun], hands=2)
    leave(table.id, jun)
    offer_seat(table.id, mei, 1)
    join(table.id, bo, table.invite)
    for _ in range(2):
        play_hand(table)
    numbers = [sorted(hand.number for hand in found(office, "games_hand", player.name)) for player in (mei, jun, bo)]
    assert (numbers, Entry.objects.count()) == ([[1, 2], [1], [2]], 0)
