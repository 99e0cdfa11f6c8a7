from datetime import date

import pytest
from django.db.models import QuerySet
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from games.club.admin.base import page_of
from games.ops.audit import audit_standings, audit_table
from games.play.services.absence import leave, offer_seat
from games.play.services.seating import join
from games.points.audit import undo_faults
from games.points.models import Entry, Member, Season, SheetImport, Standing, player_code
from games.points.selectors.company import hands_shared_with
from games.points.selectors.ledger import standings_of
from games.points.selectors.profiles import profile_of
from games.points.selectors.sources import sources_of
from games.points.services.ledger import adjust, void_hand
from games.points.services.members import claim
from games.replays.services.reviews import make_review
from tests.club.support import csv_file, logged
from tests.pad.support import enter_big_two
from tests.points.support import save_season, score_hand, standing
from tests.support.tables import play_hand, seat_table


def do(office, action, subject, **answers):
    return office.post(reverse(f"admin:{action}", args=[subject.pk]), {"reason": "Why", **answers})


def points(player, game="big_two"):
    return standings_of(player)[game]["points"]


def bring_in(office, sheet):
    url = reverse("admin:standings", args=["big_two"])
    office.post(url, {"preview": office.post(url, {"file": csv_file(sheet)}).context["preview"]})
    return SheetImport.objects.latest("id")


@pytest.fixture(autouse=True)
def season(db):
    save_season(season := Season(name="Always", first_day=date.min, last_day=date.max))
    yield season
    assert audit_standings(list(User.objects.values_list("pk", flat=True))) == []


def test_a_players_page_shows_whom_their_points_came_from(office, club_admin, people):
    mei, jun, lan, bo, _ping = people
    enter_big_two(club_admin, [mei, jun, lan, bo], (0, 13, 13, 13))
    enter_big_two(club_admin, [mei, jun, lan, bo], (5, 8, 0, 12))
    against_bots = score_hand("big_two", [mei]).scores[0]
    void_hand(score_hand("big_two", [mei, jun]), "Why", None)
    adjust(mei, "big_two", 9, "A prize", None)

    sources = sources_of(mei, "big_two")
    # Of the 94 that changed hands in the second, Mei won 37: 87/94 of it from Bo, and 7/94 from Jun.
    assert [(who, s.hands, s.pad_hands, s.points) for who, s in sources.people] == [
        (bo, 2, 2, 52 + 34),
        (jun, 2, 2, 52 + 3),
        (lan, 2, 2, 52),
    ]
    assert (sources.bots.points, sources.by_admins) == (against_bots, 9)
    assert points(mei) == 86 + 55 + 52 + against_bots + 9
    assert [who for who, source in sources_of(bo, "big_two").people if source.points < 0] == [lan, mei]
    page = office.get(page_of(mei))
    assertContains(page, "Where their Big Two points came from")
    assertNotContains(page, "Where their Red Ten")


def test_a_table_is_voided_and_ended_in_one_step(office, people, easy_points):
    table = seat_table("big_two", people[:2], hands=5)
    assertContains(do(office, "table_void", table), "nothing to void")
    for _ in range(3):
        play_hand(table)
    void_hand(table.hands.get(number=1), "Earlier", None)
    assertContains(office.get(page_of(table)), "Void the table")

    do(office, "table_void", table)
    table.refresh_from_db()
    assert (table.ending, [points(player) for player in people[:2]]) == ("stopped", [0, 0])
    assert logged()[-1][2] == "Voided the table. Hands: 2. Why"
    assertContains(do(office, "table_void", table), "already been voided")
    assertNotContains(office.get(page_of(table)), "Void the table")
    assert audit_table(table.id)[1] == []


def test_every_hand_that_two_accounts_shared_is_voided_for_all_its_players(office, club_admin, people, season):
    mei, jun, lan, _bo, ping = people
    score_hand("big_two", [mei, jun, lan])
    score_hand("red_ten", [jun, mei])
    enter_big_two(club_admin, people[:4])
    apart = score_hand("big_two", [mei, lan]).scores

    assert do(office, "user_void_shared", mei, other=ping.pk).context["form"].errors
    assertContains(office.get(reverse("admin:user_void_shared", args=[mei.pk])), f"Jun #{jun.pk} · 3 hands")
    do(office, "user_void_shared", mei, other=jun.pk)

    assert [points(player) for player in people[:4]] == [apart[0], 0, apart[1], 0]
    assert (points(jun, "red_ten"), standing(mei, season=season).points) == (0, apart[0])
    assert [figures.hands for figures in profile_of(mei, "big_two").by_role] == [1]
    assert logged()[-1][2] == f"Voided the hands shared with player #{jun.pk}. Hands: 3. Why"


@pytest.mark.parametrize("action", ["hand_void", "table_void", "user_void_shared"])
def test_a_hand_that_earned_no_points_is_voided_out_of_the_ratings(action, office, mei, jun, api, page_for, coach):
    play_hand(table := seat_table("big_two", [mei, jun], hands=1))
    hand = table.hands.get()
    make_review(mei.reviews.get().pk)
    assert (standing(mei).rating > 0, Entry.objects.count()) == (True, 0)
    subject = {"hand_void": hand, "table_void": table, "user_void_shared": mei}[action]
    address = reverse(f"admin:{action}", args=[subject.pk])
    assertContains(office.get(page_of(subject)), address)
    assertContains(office.get(reverse("admin:games_hand_changelist")), f"{mei.name}, {jun.name} · No points")

    do(office, action, subject, other=jun.pk)
    make_review(jun.reviews.get().pk)

    assert not Standing.objects.exists()
    assertNotContains(office.get(page_of(subject)), address)
    assertContains(do(office, "hand_void", hand), "already been voided")
    assertContains(office.get(reverse("admin:games_hand_changelist")), "Voided hand")
    assertContains(page_for(jun).get(f"/tables/{table.id}/hands/1/"), "The reason: Why")
    told = api(jun).get(f"/api/v1/tables/{table.id}/hands/1/points/").json()
    assert told == {"counts_for_points": False, "why_no_points": "weak_bots", "void_reason": "Why"}
    assert audit_table(table.id)[1] == []


def test_only_the_hands_that_were_dealt_to_both_are_shared(office, mei, jun, bo):
    table = seat_table("big_two", [mei, jun], hands=3)
    leave(table.id, jun)
    offer_seat(table.id, mei, 1)
    join(table.id, bo, table.invite)
    for _ in range(3):
        play_hand(table)
    assert (hands_shared_with(mei), hands_shared_with(bo)) == ({jun.pk: 1, bo.pk: 2}, {mei.pk: 2})

    do(office, "user_void_shared", mei, other=jun.pk)

    assert (hands_shared_with(mei), logged()[-1][2].endswith("Hands: 1. Why")) == ({bo.pk: 2}, True)


def test_an_adjustment_can_stay_out_of_the_seasons(office, mei, season):
    do(office, "user_adjust", mei, game="big_two", points=5, earlier=0)
    do(office, "user_adjust", mei, game="big_two", points=20, earlier=1, outside_seasons="on")

    assert (points(mei), standing(mei, season=season).points) == (25, 5)
    # It is not taken for a sheet's figure, which a later sheet would skip as old.
    adjust(mei, "big_two", 1, "More", None)
    bring_in(office, f"name,points,member\nMei,25,{player_code(mei)}\n")
    assert points(mei) == 25


def test_an_import_is_undone_once_and_can_then_be_made_again(office, mei):
    adjust(mei, "big_two", 40, "A prize", None)
    rows = f"name,points,member\nMei,100,{player_code(mei)}\nWen,7,\nYan,9,\n"
    sheet = bring_in(office, rows)
    wen, yan = (Member.objects.get(name=name) for name in ("Wen", "Yan"))
    User.objects.filter(pk=claim(yan.claim_link).pk).update(last_login=sheet.created_at)
    adjust(mei, "big_two", 3, "Won since", None)

    do(office, "sheetimport_undo", sheet)
    assertContains(do(office, "sheetimport_undo", sheet), "already been voided")
    assertContains(office.get(page_of(sheet)), "This import was undone: Why")
    assert [points(player) for player in (mei, wen.player, yan.player)] == [43, 0, 0]
    assert list(User.objects.exclude(deleted_at=None).values_list("pk", flat=True)) == [wen.pk]
    assert list(undo_faults()) == []

    bring_in(office, rows)
    assert [points(player) for player in (mei, User.objects.get(name="Wen"), yan.player)] == [100, 7, 9]

    QuerySet(Entry).filter(kind="undo", player=mei).update(sheet=SheetImport.objects.latest("id"))
    assert "not for player" in next(undo_faults())


def test_imports_of_the_same_players_are_undone_latest_first(office):
    first, second = (bring_in(office, f"name,points\nWen,{total}\n") for total in (100, 120))
    wen = User.objects.get(name="Wen")

    assertContains(do(office, "sheetimport_undo", first), "Undo that one first")
    do(office, "sheetimport_undo", second)
    assert (points(wen), User.objects.get(pk=wen.pk).is_active) == (100, True)
    do(office, "sheetimport_undo", first)
    assert (points(wen), User.objects.get(pk=wen.pk).is_active) == (0, False)
