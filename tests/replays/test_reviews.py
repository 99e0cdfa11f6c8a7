from contextlib import suppress
from importlib import import_module

import pytest
import time_machine
from django.apps import apps
from django.utils import timezone

from games.play.services.absence import offer_seat
from games.play.services.seating import join
from games.replays.models import Review
from games.replays.services import queue, reviews
from games.replays.signals import review_ready
from games.replays.tasks import make_reviews
from games.site.services import delete_account
from tests.support.tables import play_hand, seat_table

pytestmark = pytest.mark.django_db


@pytest.fixture
def route(played):
    return f"/api/v1/tables/{played.id}/hands/1/review/"


@pytest.fixture
def asked(route, mei, api, settings):
    """Mei's review, which is the only one that a worker will take up."""
    settings.PAIZHUO_REVIEW_ALL = False
    api(mei).post(route)
    return mei.reviews


def owed():
    return list(Review.objects.order_by("id").values_list("hand__number", "seat", "player__name", "status"))


def test_the_real_coach_accounts_for_the_score(route, asked, mei, jun, api):
    make_reviews()
    review = api(mei).get(route).json()
    assert review["lost"] == pytest.approx(sum(decision["points"] for decision in review["decisions"]))
    assert review["deal"] - review["lost"] + review["luck"] == pytest.approx(asked.get().hand.scores[0])
    assert [decision["index"] for decision in review["decisions"]] == [0, 4, 8]
    for decision in review["decisions"]:
        moves = [option["move"] for option in decision["options"]]
        assert decision["played"] in moves
        assert decision["better"] in moves
    assert api(jun).get(route).json() == {
        "status": "pending",
        "seat": 1,
        "decisions": [],
        "mistakes": [],
        **dict.fromkeys(["deal", "lost", "luck"]),
    }


def test_each_persons_hand_is_reviewed_once_without_asking(route, mei, jun, api, coach):
    assert (owed(), coach.call_count) == ([(1, 0, "Mei", "pending"), (1, 1, "Jun", "pending")], 0)
    heard = []
    review_ready.connect(listen := lambda review, **_: heard.append(review.player))
    for _ in range(3):
        make_reviews()
    review_ready.disconnect(listen)
    assert heard == [mei, jun]
    kept = api(mei).post(route)
    assert (kept.status_code, coach.call_count) == (200, 2)
    slip, fine, mistake = kept.json()["decisions"]
    assert (slip["mistake"], slip["reason"], slip["points"], fine["points"]) == (False, None, 0.3, 0)
    assert mistake["options"][0] == {"move": mistake["better"], "points": 8.5, "error": 0.1}
    assert kept.json()["mistakes"] == [{name: mistake[name] for name in ("index", "played", "better", "points")}]


def test_whoever_asks_goes_first_then_whoever_waits_then_the_rest(played, route, mei, jun, api, coach, monkeypatch):
    monkeypatch.setattr(queue, "WORKING_SECONDS", 600)
    play_hand(played)
    api(mei).post(route)
    api(mei).get(route.replace("hands/1", "hands/2"))
    assert api(jun).get(route, {"wait": 5}).hold.seconds == 5
    make_reviews()
    first = coach.call_args_list[0].args[0]
    made = [(call.args[0] == first, call.args[1]) for call in coach.call_args_list]
    assert made == [(True, 0), (True, 1), (False, 0), (False, 1)]


def test_players_take_turns_each_with_their_newest_hand(played, mei, coach, monkeypatch):
    monkeypatch.setattr(queue, "WORKING_SECONDS", 600)
    play_hand(busy := seat_table("big_two", [mei], hands=2))
    play_hand(busy)
    made = []
    review_ready.connect(listen := lambda review, **_: made.append((review.player.name, review.hand)))
    make_reviews()
    review_ready.disconnect(listen)
    first, second, shared = *busy.hands.order_by("number"), played.hands.get(number=1)
    assert made == [("Mei", second), ("Jun", shared), ("Mei", first), ("Mei", shared)]


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_review_that_someone_wants_does_not_wait_for_spare_cpu(method, route, mei, api, coach, monkeypatch):
    def starved(analyse, *arguments):
        """Meanwhile Mei looks, and the other worker gets a task."""
        getattr(api(mei), method)(f"{route}?wait=5")
        make_reviews()
        meanwhile.extend(status for *_, status in owed())
        return analyse(*arguments)

    meanwhile = []
    monkeypatch.setattr(queue, "WORKING_SECONDS", -1)
    monkeypatch.setattr(reviews, "run_in_background", starved)
    make_reviews()
    assert (meanwhile, mei.rated_hands.count()) == (["ready", "pending"], 1)


def test_only_one_worker_waits_for_spare_cpu(played, coach, monkeypatch):
    monkeypatch.setattr(queue, "WORKING_SECONDS", -1)
    monkeypatch.setattr(reviews, "run_in_background", lambda analyse, *args: make_reviews() or analyse(*args))
    make_reviews()
    assert [status for *_, status in owed()] == ["ready", "pending"]


def test_over_the_limits_a_player_waits_their_turn(route, mei, api, monkeypatch):
    monkeypatch.setattr(queue, "ASKING", queue.ASKING._replace(limit=0))
    monkeypatch.setattr(queue, "WAITING", queue.WAITING._replace(limit=0))
    assert api(mei).post(route).status_code == 429
    assert api(mei).get(route, {"wait": 5}).status_code == 200
    assert mei.reviews.get().priority == Review.Priority.UNASKED


def test_an_upgrade_owes_each_person_the_hands_that_they_were_dealt(played, mei, jun, bo):
    offer_seat(played.id, mei, 3)
    join(played.id, bo, played.invite)
    play_hand(played)
    delete_account(jun)
    play_hand(played)
    as_they_ended = owed()
    assert [row[:3] for row in as_they_ended] == [(1, 0, "Mei"), (2, 0, "Mei"), (3, 0, "Mei"), (3, 3, "Bo")]
    Review.objects.exclude(hand__number=2).delete()
    import_module("games.migrations.0019_review_every_hand").owe_reviews(apps, None)
    assert owed() == as_they_ended
    assert Review.objects.get(priority=Review.Priority.ASKED).hand.number == 2


def test_moves_that_a_timeout_or_a_bot_made_for_me_are_not_judged(played, asked, coach):
    for index, source in {0: "timeout", 4: "bot", 8: "order"}.items():
        played.moves.filter(index=index).update(source=source)
    make_reviews()
    _record, _seat, skipped = coach.call_args.args
    assert skipped & {0, 4, 8} == {0, 4}


def test_a_worker_that_died_is_replaced_once_its_lease_is_up(asked, coach):
    working, coach.side_effect = coach.side_effect, SystemExit
    with pytest.raises(SystemExit):
        make_reviews()
    coach.side_effect = working
    make_reviews()
    assert asked.get().status == "pending"
    with time_machine.travel(timezone.now() + reviews.LEASE):
        make_reviews()
    assert asked.get().status == "ready"


@pytest.mark.parametrize("failure", [RuntimeError, SystemExit])
def test_a_review_that_keeps_failing_says_so_and_can_be_asked_for_again(failure, route, asked, mei, api, coach):
    working, coach.side_effect = coach.side_effect, failure
    for attempt in range(reviews.MAX_ATTEMPTS + 1):
        with time_machine.travel(timezone.now() + 2 * attempt * reviews.LEASE), suppress(SystemExit):
            make_reviews()
    assert (api(mei).get(route).json()["status"], coach.call_count) == ("failed", reviews.MAX_ATTEMPTS)
    coach.side_effect = working
    assert api(mei).post(route).status_code == 202
    make_reviews()
    assert api(mei).get(route).json()["status"] == "ready"


def test_a_review_whose_player_is_deleted_meanwhile_is_dropped(asked, mei, coach, caplog):
    working = coach.side_effect
    coach.side_effect = lambda *arguments: delete_account(mei) or working(*arguments)
    make_reviews()
    assert (coach.call_count, asked.count(), caplog.text) == (1, 0, "")


def test_someone_who_joined_later_has_no_moves_to_review(played, route, mei, bo, api):
    offer_seat(played.id, mei, 3)
    join(played.id, bo, played.invite)
    assert api(bo).get(route).status_code == 404
    assert api(bo).post(route).json()["code"] == "not_dealt_in"
