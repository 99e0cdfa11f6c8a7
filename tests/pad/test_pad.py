from datetime import date, timedelta
from uuid import uuid4

import pytest
from django.db.models import QuerySet
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from games.club.roles import Role, set_role, set_suspended
from games.engine.tallies import Flaw
from games.ops.audit import audit_pad, audit_standings
from games.pad import services
from games.pad.forms import entry_url
from games.pad.models import WAITS_FOR, PadHand, PadLine
from games.pad.wording import FLAWS
from games.points.models import Entry, Season, Standing
from games.points.selectors.ledger import standings_of
from games.points.services.ledger import void
from games.site.services import delete_account
from tests.pad.support import CARDS_LEFT, SCORES, enter_big_two
from tests.points.support import rate_hand, save_season, score_hand, standing

HANDS = "/api/v1/pad/hands/"


def points(people):
    return [standings_of(player)["big_two"]["points"] for player in people]


def body(people, cards_left=CARDS_LEFT, **options):
    lines = [{"player": player.pk, "cards_left": left} for player, left in zip(people, cards_left, strict=False)]
    return {"game": "big_two", "players": lines, **options}


@pytest.fixture
def post(api):
    return lambda player, path="", data=None: api(player).post(f"{HANDS}{path}", data, format="json")


def test_a_hand_counts_once_when_another_of_its_players_confirms(api, post, people, make_player):
    mei, jun, lan, _bo = people
    save_season(season := Season(name="Always", first_day=date.min, last_day=date.max))
    hand = post(mei, data=body(people)).data
    assert (hand["status"], [line["score"] for line in hand["players"]]) == ("waiting", SCORES)
    confirm, stranger = f"{hand['id']}/confirm/", make_player()
    assert (post(mei, confirm).data["code"], post(stranger, confirm).status_code) == ("own_hand", 404)
    assert api(stranger).get(f"{HANDS}{hand['id']}/").status_code == 404
    assert not Entry.objects.exists()

    assert [post(player, confirm).data["status"] for player in (jun, jun, lan)] == ["counted"] * 3
    assert points(people) == SCORES
    assert [(s.hands, s.wins, s.rating) for s in (standing(lan), standing(lan, season=season))] == [(1, 1, None)] * 2
    (entry,) = api(lan).get("/api/v1/me/ledger/").data["results"]
    assert (entry["kind"], entry["pad_hand"], entry["table"]) == ("pad", hand["id"], None)
    assert [each["id"] for each in api(lan).get(HANDS).data["results"]] == [hand["id"]]
    assert [*audit_pad(), *audit_standings([player.pk for player in people])] == []


def test_it_leaves_a_rating_as_it_was(people, club_admin):
    rate_hand(score_hand("big_two", people), people[0])
    before = standing(people[0]).rating
    enter_big_two(club_admin, people)
    assert (standing(people[0]).rating, audit_standings([people[0].pk])) == (before, [])


def test_only_an_admin_enters_a_hand_of_others_and_it_counts_at_once(post, people, club_admin, make_player):
    set_role(grade_keeper := make_player(), Role.GRADE_KEEPER)
    assert post(grade_keeper, data=body(people)).data["code"] == "not_playing"
    assert post(club_admin, data=body(people, preset="taiwan")).data["status"] == "counted"
    assert points(people) == [-5, -8, 25, -12]


def test_what_cannot_be_is_refused_and_nothing_is_stored(post, people, make_player):
    assert FLAWS.keys() == set(Flaw)
    for others in (people[0], make_player(is_program=True), make_player(is_active=False)):
        assert post(people[0], data=body([*people[:3], others])).data["code"] == "bad_players"
    assert post(people[0], data=body(people, (0, 0, 1, 2))).data["code"] == "not_one_winner"
    assert post(people[0], data=body(people[:3])).data["code"] == "wrong_seats"
    for players in (None, [1], [None], [[]], [{"player": 1, "cards": 3}], [{"player": 10**30}]):
        assert post(people[0], data={"game": "big_two", "players": players}).status_code == 400
    assert not PadHand.objects.exists()


@pytest.mark.parametrize("objector", [0, 3])
def test_any_of_its_players_can_drop_a_waiting_hand(post, people, objector):
    hand = enter_big_two(people[0], people)
    assert [post(people[objector], f"{hand}/object/").data["status"] for _ in range(2)] == ["dropped"] * 2
    assert post(people[1], f"{hand}/confirm/").data["code"] == "not_waiting"
    assert not Entry.objects.exists()


def test_a_hand_does_not_count_after_a_week_or_for_a_suspended_player(api, post, people):
    old, recent = (enter_big_two(people[0], people) for _ in range(2))
    PadHand.objects.filter(pk=old).update(entered_at=PadHand.objects.get(pk=old).entered_at - WAITS_FOR)
    assert api(people[1]).get(f"{HANDS}{old}/").data["status"] == "expired"
    assert post(people[1], f"{old}/confirm/").data["code"] == "not_waiting"
    set_suspended(people[3], True)
    assert post(people[1], f"{recent}/confirm/").data["code"] == "bad_players"


def test_the_same_result_from_a_second_player_confirms_the_first(people):
    first = enter_big_two(people[0], people)
    assert enter_big_two(people[1], people[::-1], CARDS_LEFT[::-1]) == first
    assert points(people) == SCORES

    earlier = enter_big_two(people[0], people)
    PadHand.objects.update(entered_at=PadHand.objects.get(pk=earlier).entered_at - timedelta(minutes=6))
    assert enter_big_two(people[1], people) != earlier


def test_a_hand_that_everyone_enters_counts_once(post, people, club_admin):
    assert len({enter_big_two(author, people) for author in [*people, people[1]]}) == 1
    assert post(club_admin, data=body(people)).data["code"] == "already_counted"
    assert (points(people), PadHand.objects.count(), list(audit_pad())) == (SCORES, 1, [])


def test_an_admins_entry_takes_the_place_of_the_same_result_that_waits(post, people, club_admin):
    waiting, counted = (enter_big_two(author, people) for author in (people[0], club_admin))
    assert post(people[1], f"{waiting}/confirm/").data["code"] == "not_waiting"
    assert enter_big_two(people[2], people) == counted
    assert (points(people), list(audit_pad())) == (SCORES, [])

    void(Entry.objects.all(), "Why", None)
    assert post(people[2], data=body(people)).data["status"] == "waiting"


def test_waiting_hands_are_limited(post, people, monkeypatch):
    monkeypatch.setattr(services, "MAX_WAITING", 1)
    assert [post(people[0], data=body(people)).status_code for _ in range(2)] == [201, 409]


def test_an_objection_to_a_counted_hand_reaches_the_admin_who_voids_it(api, post, people, office, page_for):
    hand = enter_big_two(people[0], people)
    assertContains(page_for(people[3]).get("/"), "1 hand waits for you")
    services.confirm(hand, people[2])
    assertContains(page_for(people[3]).get("/"), "Others have counted 1 hand")
    assert post(people[3], f"{hand}/object/").data["status"] == "counted"
    assertContains(office.get("/admin/"), "Objections: 1")
    assertContains(office.get("/admin/games/padhand/?disputed=yes"), "Bo -87")

    voiding = reverse("admin:padhand_void", args=[hand])
    office.post(voiding, {"reason": "Bo was not there"})
    assertContains(office.post(voiding, {"reason": "Again"}), "already been voided")
    assertNotContains(office.get("/admin/"), "Objections")
    seen = api(people[3]).get(f"{HANDS}{hand}/").data
    assert (seen["status"], seen["void_reason"], points(people)) == ("voided", "Bo was not there", [0] * 4)
    assert set(Standing.objects.values_list("hands", "wins")) == {(0, 0)}
    assertContains(page_for(people[3]).get("/ledger/?game=big_two"), f"/pad/{hand}/", count=2)
    assert [*audit_pad(), *audit_standings([player.pk for player in people])] == []


@pytest.mark.parametrize("objector", [0, 1, 3])
def test_an_objection_can_be_withdrawn_even_by_the_hands_author(post, people, office, page_for, objector):
    hand, page = enter_big_two(people[0], people), page_for(people[objector])
    services.confirm(hand, people[1])
    assert post(people[objector], f"{hand}/object/").data["may_confirm"]
    assertContains(page.get("/pad/"), "Withdraw my objection")
    assertContains(page.post(reverse("pad_confirm", args=[hand]), follow=True), "Ask an admin to void it")
    assertNotContains(office.get("/admin/"), "Objections")
    assert (points(people), list(audit_pad())) == (SCORES, [])


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda: PadLine.objects.filter(seat=0).update(score=1), "the marks give 37"),
        (lambda: PadLine.objects.update(marks={}), "no hand can end like this"),
        (lambda: PadLine.objects.update(confirmed_at=None), "no other player has confirmed"),
        (lambda: PadHand.objects.update(stage="dropped"), "pad entry should not exist"),
        (lambda: QuerySet(Entry).update(points=1), "pad entry has points 1"),
    ],
)
def test_the_audit_finds_damage(people, damage, fault):
    services.confirm(enter_big_two(people[0], people), people[1])
    damage()
    assert fault in next(audit_pad()).description


def test_hands_are_exported_and_only_counted_ones_outlive_an_account(api, people):
    counted, _waiting = (enter_big_two(people[0], people) for _ in range(2))
    services.confirm(counted, people[1])
    data = api(people[0]).get("/api/v1/me/export/").json()
    assert ([line["score"] for line in data["pad_hands"]], len(data["pad_hands_entered"])) == ([37, 37], 2)

    delete_account(people[0])
    seen = api(people[1]).get(HANDS).json()["results"]
    assert ([hand["id"] for hand in seen], "Mei" in str(seen), list(audit_pad())) == ([str(counted)], False, [])


def test_people_are_suggested_and_found(api, people, make_player):
    jose, _program = make_player("José"), make_player("Jose's bot", is_program=True)
    enter_big_two(people[0], people)

    def found(**query):
        return {person["id"] for person in api(people[0]).get("/api/v1/pad/people/", query).data}

    assert found() == {player.pk for player in people[1:]}
    assert found(q="jose") == found(q=f"#{jose.pk}") == {jose.pk}


def test_a_form_sent_twice_is_one_hand_and_a_refusal_keeps_the_taps(page_for, people):
    browser, url = page_for(people[0]), entry_url("big_two", {"pass_locks_out": True}, [p.pk for p in people])

    def send(cards_left, key):
        marks = {f"{player.pk}-cards_left": left for player, left in zip(people, cards_left, strict=True)}
        return browser.post(url, marks | {"key": key})

    key = uuid4()
    refused = send((0, 0, 1, 2), key)
    assertContains(refused, "Exactly one player must have no cards left.", status_code=422)
    assert [line["cards_left"].value() for _name, line in refused.context["lines"]] == ["0", "0", "1", "2"]
    assert [send(CARDS_LEFT, key).url for _ in range(2)] == [url] * 2
    assert PadHand.objects.get().rules == {"pass_locks_out": True}
    assert [send((0, 1, 2, 3), key).url for _ in range(2)] == [url] * 2
    assert PadHand.objects.count() == 2


@pytest.mark.parametrize("query", ["", "game=chess", "game=big_two&players=x&players=99999999999999999999", "q=%00"])
def test_an_address_that_makes_no_table_leads_to_the_choices(page_for, people, query):
    assertContains(page_for(people[0]).get(f"/pad/enter/?{query}", follow=True), "Who is playing?")
