from datetime import date
from functools import partial

import pytest
from django.db import transaction

from games.bots.reasons import Code, Reason
from games.events.models.events import Event
from games.ops.audit import audit_standings, audit_table
from games.play.models.hands import LoggedMove
from games.play.models.tables import Table
from games.play.selectors.hands import record_of
from games.points.models import Entry, RatedHand, Season, Standing
from games.points.selectors.leaderboard import Leaderboard
from games.points.selectors.ratings import is_rated
from games.points.services.ledger import void_hand
from games.points.skill import RANDOM
from games.replays.models import Review
from games.replays.services.reviews import make_review
from games.site.services import delete_account
from tests.points.support import open_balance, rate_hand, save_season, score_hand, standing
from tests.support.coach import analyse
from tests.support.tables import play_out, seat_table


@pytest.fixture
def table(people, easy_points):
    table = seat_table("big_two", people[:2], hands=2)
    play_out(table)
    return table


@pytest.fixture
def review(monkeypatch):
    def make(*reviews, costs=(0.3, 0, 4.5)):
        monkeypatch.setattr("games.bots.coach.analyse", partial(analyse, costs=costs))
        for each in reviews:
            make_review(each.pk)

    return make


def test_a_rating_follows_decisions_in_any_order_of_reviews_and_through_a_void(table, people, review):
    mei, jun = people[:2]
    season = Season(name="Always", first_day=date.min, last_day=date.max)
    save_season(season)
    first, second = mei.reviews.order_by("hand__number")
    assert standing(mei).rating is None

    with transaction.atomic():
        review(first)
        review(second, costs=[9])
        in_order = standing(mei).rating
        transaction.set_rollback(True)
    review(second, costs=[9])
    second_alone = standing(mei).rating
    review(first)
    review(*jun.reviews.all(), costs=[])

    assert standing(jun).rating > standing(mei).rating == standing(mei, season=season).rating == in_order
    void_hand(first.hand, "Cards were shown", None)
    assert standing(mei).rating == standing(mei, season=season).rating == second_alone != in_order
    void_hand(second.hand, "Cards were shown", None)
    assert Leaderboard("big_two", "rating").count() == 0
    assert (audit_table(table.pk)[1], audit_standings([mei.pk, jun.pk])) == ([], [])


def test_hands_that_were_left_push_no_bad_one_out_of_a_rating(mei, monkeypatch):
    for module in ("skill", "selectors.ratings"):
        monkeypatch.setattr(f"games.points.{module}.LATEST_HANDS", 2)
    bad, good, left = (score_hand("big_two", [mei]) for _ in range(3))
    rate_hand(bad, mei, waste=0.9)
    rate_hand(good, mei, waste=0.1)
    before = standing(mei).rating

    rate_hand(left, mei, waste=0, is_fair=False)

    assert standing(mei).rating == before == 1250


def test_my_orders_are_mine_and_a_timeouts_or_a_bots_moves_are_not(table, mei, review, subtests):
    hand = table.hands.get(number=1)
    mine = record_of(hand).choices_of(0)
    cases = [("order", mine, 1), ("timeout", mine[1:], 1 / len(mine)), ("bot", mine, None)]

    for source, indexes, own_share in cases:
        with subtests.test(source), transaction.atomic():
            LoggedMove.objects.filter(hand=hand, index__in=indexes).update(source=source)
            review(mei.reviews.get(hand=hand), costs=[])

            assert mei.rated_hands.values_list("own_share", flat=True).first() == pytest.approx(own_share, abs=1e-4)
            rating = standing(mei).rating
            assert rating > RANDOM if source == "order" else rating == {"timeout": RANDOM, "bot": None}[source]
            transaction.set_rollback(True)


def test_practice_and_shared_deals_are_not_rated(mei, review):
    play_out(seat_table("big_two", [mei], hands=1, practice=True))
    review(mei.reviews.get())

    assert (mei.reviews.get().status, Standing.objects.count()) == ("ready", 0)
    assert [name for name in Event.Format.values if is_rated(Table(event=Event(format=name)))] == ["match"]


def test_a_hand_that_earns_no_points_is_rated_and_opens_no_ledger(mei, review, api):
    play_out(seat_table("big_two", [mei], hands=1))
    review(mei.reviews.get())

    profile = api(mei).get(f"/api/v1/players/{mei.pk}/").json()["games"]["big_two"]
    assert (profile["rating"], profile["provisional"], profile["rank"]) == (standing(mei).rating, True, None)
    assert [Leaderboard("big_two", sort).count() for sort in ("points", "rating")] == [0, 1]
    assert audit_standings([mei.pk]) == []

    open_balance(mei, "big_two", 40, None)
    assert (Entry.objects.get().kind, standing(mei).rating) == ("opening", profile["rating"])
    assert (Leaderboard("big_two").count(), audit_standings([mei.pk])) == (1, [])


def test_deleting_an_account_takes_its_rating_with_its_reviews(table, mei, review):
    review(*Review.objects.all())

    delete_account(mei)

    assert (standing(mei).rating, mei.rated_hands.count(), RatedHand.objects.count()) == (None, 0, 2)
    assert (audit_table(table.pk)[1], audit_standings([mei.pk])) == ([], [])


def test_the_audit_checks_rated_hands_against_reviews_and_rebuilds_them(table, mei, review, subtests):
    review(*mei.reviews.all())
    faults = {
        "differs from its review": lambda: RatedHand.objects.update(waste=0),
        "is missing": lambda: RatedHand.objects.all().delete(),
        "should not exist": lambda: mei.reviews.all().delete(),
    }

    for fault, plant in faults.items():
        with subtests.test(fault):
            plant()
            for rebuild in (False, True):
                found = audit_table(table.pk, rebuild=rebuild)[1]
                assert [(fault in each.description, each.rebuilt) for each in found] == [(True, rebuild)] * 2
            assert audit_table(table.pk)[1] == []
    assert "has rating" in audit_standings([mei.pk], rebuild=True)[0].description
    assert standing(mei).rating is None


def test_a_review_gives_the_profile_its_cost_and_the_kind_of_each_mistake(table, mei, review, monkeypatch):
    monkeypatch.setattr("games.replays.decisions.reason_for", lambda *_: Reason(Code.TOO_HIGH))

    review(mei.reviews.get(hand__number=1), costs=[0.3, 4.5])

    assert mei.rated_hands.values_list("lost", "mistakes").get() == (4.8, [["too_high", 4.5]])


def test_only_i_see_my_points_lost_and_my_costliest_kind_of_mistake(people, api, client):
    mei, jun = people[:2]
    hands = [score_hand("big_two", [mei]) for _ in range(4)]
    rate_hand(hands[0], mei, lost=9, mistakes=[["too_high", 2], ["broke_up", 5]])
    rate_hand(hands[1], mei, lost=90, mistakes=[["last_card", 90]])
    rate_hand(hands[2], mei, lost=3, mistakes=[["too_high", 2]])
    rate_hand(hands[3], mei, lost=2, own_share=0.5, mistakes=[["too_high", 1.5]])
    void_hand(hands[1], "Cards were shown", None)

    def seen_by(viewer):
        client.force_login(viewer)
        losses = api(viewer).get(f"/api/v1/players/{mei.pk}/").json()["games"]["big_two"]["losses"]
        return losses, client.get(f"/players/{mei.pk}/").text

    losses, page = seen_by(mei)
    assert (losses["hands"], losses["per_hand"]) == (3, 5.6)
    assert [moment["points"] for moment in losses["history"]] == [9, 6, 5.6]
    label = "Playing higher than needed"
    assert losses["costliest_mistake"] == {"code": "too_high", "label": label, "times": 3, "points": 5.5}
    for words in (label, "ranged from 5.6 to 9.0", "3 times lately, for 5.5 points", "provisional"):
        assert words in page
    losses, page = seen_by(jun)
    assert (losses, "Points lost" in page) == (None, False)
