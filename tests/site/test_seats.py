"""A seat goes to whom it was promised, and everyone concerned is told."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from games.chat.services import say, write_notebook
from games.club.roles import set_suspended
from games.notices.tasks import send_due
from games.play.models.seats import Seat
from games.play.models.tables import Table
from games.play.selectors.views import view_of
from games.play.services import absence, halts, seating
from games.play.services.holidays import start_holiday
from games.play.services.rematches import rematch
from games.points.services.ledger import void_hand
from games.replays.services.sharing import share
from games.site.services import delete_account
from tests.support.tables import play_hand, run_bots, seat_table, step, sweep_on_time


@pytest.fixture
def make_player(make_player, clock):
    return lambda name, **more: make_player(name, email=f"{name.lower()}@example.org", email_confirmed=True, **more)


@pytest.fixture
def mail_to(mailoutbox):
    """Whatever has come for the player since the last look."""

    def read(player):
        send_due()
        mine = [mail for mail in mailoutbox if mail.to == [player.email]]
        mailoutbox[:] = [mail for mail in mailoutbox if mail not in mine]
        return "\n".join(f"{mail.subject}\n{mail.body}" for mail in mine)

    return read


@pytest.fixture
def handed_on(mei, jun, bo):
    """Jun is away in the first of two hands, and Bo has accepted his seat."""
    table = seat_table("big_two", [mei, jun], hands=2)
    table.seats.filter(player=jun).update(minded=True)
    absence.offer_seat(table.id, mei, 1)
    seating.join(table.id, bo, table.invite)
    return table


def route(table, rest=""):
    return f"/api/v1/tables/{table.id}/{rest}"


def page(table, rest=""):
    return f"/tables/{table.id}/{rest}"


def refusal(response):
    return response.status_code, response.json()["code"]


def test_an_offer_ends_when_the_last_hand_is_dealt(api, mei, jun):
    table = seat_table("big_two", [mei], hands=2)
    absence.offer_seat(table.id, mei, 2)
    play_hand(table)
    assert refusal(api(jun).post(route(table, "join/"), {"invite": table.invite})) == (409, "table_full")


def test_a_replaced_player_is_warned_and_each_score_stays_with_its_owner(handed_on, mei, jun, bo, page_for, mail_to):
    table, warning = handed_on, "Bo takes your seat at the next deal. This hand is still yours."
    assert warning in mail_to(jun)
    assertNotContains(page_for(jun).get(page(table)), "Take my seat back")
    absence.take_back(table.id, jun)
    assertContains(page_for(jun).get("/"), warning)

    play_hand(table)
    first = table.results[0][1]
    assertNotContains(page_for(bo).get("/"), "My score")
    assertContains(page_for(jun).get("/"), "You no longer sit at this table")
    write_notebook(table.id, jun, seen_results=1)
    assertNotContains(page_for(jun).get("/"), str(table.id))

    play_hand(table)
    second = table.results[1][1]
    holder = view_of(table.id, bo).my_seat
    assert (holder.total, holder.own_total) == (first + second, second)
    final = page_for(mei).get(page(table))
    standings = final.context["update"].standings
    assert {row.stint.who.name: row.total for row in standings.rows}.items() >= {"Jun": first, "Bo": second}.items()
    assert [scores[1:3] for scores in standings.sheet] == [[first, None], [None, second]]
    assertContains(final, "Up to hand 1")


def test_a_replaced_players_result_is_under_their_own_name(handed_on, jun, mail_to):
    play_hand(handed_on)
    score, mail = f"{handed_on.results[0][1]:+d}", mail_to(jun)
    assert f"You scored {score} in hand 1" in mail
    assert f"Jun {score}" in mail
    assert "You no longer sit at this table" in mail
    assert "Bo " not in mail


def test_a_newcomer_may_withdraw(handed_on, jun, bo, page_for, mail_to):
    assertContains(page_for(bo).get(page(handed_on)), 'data-call="POST leave/"')
    absence.leave(handed_on.id, bo)
    assert "takes your seat" not in mail_to(jun)
    play_hand(handed_on)
    assert view_of(handed_on.id, jun).seat == 1


def test_a_newcomer_whose_deal_never_comes_is_told(handed_on, bo, page_for, mail_to):
    halts.end(handed_on.id)
    words = "It ended before you were dealt in."
    assert words in mail_to(bo)
    assertContains(page_for(bo).get("/"), words)
    assertContains(page_for(bo).get(page(handed_on)), words)
    delete_account(bo)
    assert not bo.promised_seats.exists()


def test_a_rematch_keeps_seats_for_those_who_stayed_and_tells_them(api, mei, jun, bo, page_for, mail_to):
    table = seat_table("big_two", [mei, jun, bo])
    absence.leave(table.id, bo)
    halts.end(table.id)
    again = rematch(table.id, mei)
    assert again.kept_for == [None, "Jun", None, None]
    assert "Mei would like to play again" in mail_to(jun)
    assert mail_to(bo) == ""
    assert refusal(api(bo).post(route(table, "rematch/"))) == (409, "table_full")
    assert refusal(api(bo).post(route(again, "join/"), {"invite": again.invite})) == (409, "table_full")
    assertNotContains(page_for(bo).get(page(table)), 'id="rematch"')
    assertContains(page_for(jun).get(page(again)), 'id="take-seat"')
    assert page_for(jun).post(f"/join/{again.invite}/").status_code == 302
    assert view_of(again.id, jun).status == "playing"


@pytest.mark.parametrize("opened_first", [False, True])
@pytest.mark.parametrize("shut", [delete_account, lambda player: set_suspended(player, True)])
def test_a_rematch_waits_for_no_closed_account(mei, jun, shut, opened_first):
    table = seat_table("big_two", [mei, jun])
    halts.end(table.id)
    if opened_first:
        rematch(table.id, mei)
    shut(jun)
    assert rematch(table.id, mei).status == "playing"


def test_whoever_a_rematch_begins_without_is_told(mei, jun, mail_to):
    table = seat_table("big_two", [mei, jun])
    halts.end(table.id)
    seating.fill_with_bots(rematch(table.id, mei).id, mei)
    mail = mail_to(jun)
    assert "no longer kept" in mail
    assert "play again" not in mail


def test_an_upgrade_finds_since_when_each_seat_is_held_and_whom_a_rematch_expects(handed_on, mei, bo):
    play_hand(handed_on)
    halts.end(handed_on.id)
    again = rematch(handed_on.id, mei)
    Seat.objects.update(since_hand=1, successor=None)
    import_module("games.migrations.0008_promised_seats").settle_seats(apps, None)
    assert view_of(handed_on.id, bo).my_seat.since_hand == 2
    assert view_of(again.id, bo).kept_for == [None, "Bo", None, None]


def test_the_host_frees_a_seat_and_the_old_invitation_is_dead(api, mei, jun, page_for, mail_to):
    table = seating.open_table(mei, "big_two")
    seating.join(table.id, jun, table.invite)
    assertContains(page_for(mei).get(page(table)), 'data-call="DELETE seats/', count=1)
    assert refusal(api(jun).delete(route(table, "seats/0/"))) == (403, "not_host")
    assert refusal(api(mei).delete(route(table, "seats/0/"))) == (409, "own_seat")
    assert refusal(api(mei).delete(route(table, "seats/4/"))) == (404, "not_found")

    freed = api(mei).delete(route(table, "seats/1/")).json()
    assert (freed["seats"][1], freed["invite"] == table.invite) == (None, False)
    assert api(mei).delete(route(table, "seats/1/")).json() == freed
    assert refusal(api(jun).post(route(table, "join/"), {"invite": table.invite})) == (403, "bad_invite")
    assert api(jun).get(route(table)).status_code == 404
    mail = mail_to(jun)
    assert ("no longer kept" in mail, freed["invite"] in mail) == (True, False)
    seating.fill_with_bots(table.id, mei)
    assert refusal(api(mei).delete(route(table, "seats/1/"))) == (409, "not_open")


def test_the_lobby_does_not_lead_back_to_a_freed_seat_but_the_hosts_own_link_does(api, mei, jun, page_for):
    table = seating.open_table(mei, "big_two", public=True)
    seating.join(table.id, jun, table.invite)
    invite = seating.free_seat(table.id, mei, 1).invite
    assertContains(page_for(mei).get("/lobby/"), invite)
    for lobby in (page_for(jun).get("/lobby/"), api(jun).get("/api/v1/lobby/")):
        assertNotContains(lobby, invite)
    assert refusal(api(jun).post(route(table, "join/"), {"invite": invite})) == (403, "turned_away")
    for path in (page(table), f"/join/{invite}/"):
        assertContains(page_for(jun).get(path, follow=True), "The host has freed your seat", status_code=404)

    seating.set_options(table.id, mei, public=False)
    assert seating.join(table.id, jun, invite).seat == 1
    assert not jun.turned_away_from.exists()


def test_the_rematch_does_not_lead_back_to_a_freed_seat(api, mei, jun, page_for):
    table = seat_table("big_two", [mei, jun])
    halts.end(table.id)
    again = seating.free_seat(rematch(table.id, mei).id, mei, 1)
    assert refusal(api(jun).post(route(table, "rematch/"))) == (403, "turned_away")
    assert [view_of(table.id, player).rematch.invite for player in (mei, jun)] == [again.invite, ""]
    assertNotContains(page_for(jun).get(page(table)), "POST rematch/")

    seating.join(again.id, jun, again.invite)
    assert rematch(table.id, jun).seat == 1


@pytest.mark.parametrize("go", [absence.leave_all, delete_account, lambda player: set_suspended(player, True)])
def test_the_invitation_and_the_lobby_name_whoever_is_host_now(client, mei, jun, go):
    alone, shared = (seating.open_table(mei, "big_two", public=True) for _ in range(2))
    seating.join(shared.id, jun, shared.invite)
    go(mei)
    assertContains(client.get(f"/join/{shared.invite}/"), "Jun invites you")
    lobby = client.get("/lobby/")
    assertContains(lobby, "Jun")
    for gone in (alone.invite, "Mei", "deleted", "graded-title"):
        assertNotContains(lobby, gone)


def test_a_suspended_player_is_told_why_and_nobody_waits_for_them(mei, jun, page_for):
    table, browser = seat_table("big_two", [mei, jun]), page_for(mei)
    set_suspended(mei, True)
    view = view_of(table.id, jun)
    assert (view.seats[0].minded, view.host) == (True, 1)
    assertContains(browser.get("/"), "Your account is suspended", status_code=403)
    assertContains(browser.get(page(table), follow=True), "This account is suspended")
    browser.post(f"/join/{seating.open_table(jun, 'big_two').invite}/", {"name": "Not Mei"})
    set_suspended(mei, False)
    assertContains(browser.get(page(table)), "Take my seat back")


def test_a_request_let_in_before_a_deletion_undoes_none_of_it(api, mei, jun):
    table = seat_table("big_two", [mei])
    play_hand(table)
    run_bots(table)
    move = view_of(table.id, mei).seat_view.legal_moves[0].as_json() | {"turn": table.turn}
    other, late = seating.open_table(jun, "big_two"), api(User.objects.get(pk=mei.pk))
    delete_account(mei)
    erased = User.objects.values().get(pk=mei.pk)
    answers = [
        late.post(route(table, "moves/"), move),
        late.post(route(table, "back/")),
        late.post(route(table, "chat/"), {"text": "Still here"}),
        late.patch(route(table, "notebook/"), {"notes": "Still here"}),
        late.post(route(table, "hands/1/share/")),
        late.post(route(table, "hands/1/review/")),
        late.post(route(other, "join/"), {"invite": other.invite}),
        late.post("/api/v1/tables/", {"game": "big_two"}),
        late.post("/api/v1/me/holiday/", {"days": 1}),
        late.post("/api/v1/me/tokens/", {}),
        late.patch("/api/v1/me/", {"name": "Still here"}),
    ]
    assert [answer.status_code for answer in answers] == [401] * len(answers)
    assert User.objects.values().get(pk=mei.pk) == erased
    assert (table.seats.get(index=0).left, Table.objects.count()) == (True, 2)


def test_the_only_admin_cannot_delete_their_account(api, make_player, page_for):
    admin = make_player("Auntie", is_staff=True, is_superuser=True)
    assert refusal(api(admin).delete("/api/v1/me/")) == (409, "last_admin")
    assertContains(page_for(admin).post("/settings/delete/", {"sure": "on"}), "only admin")
    page_for(make_player("Uncle", is_staff=True, is_superuser=True))
    assert api(admin).delete("/api/v1/me/").status_code == 204


def test_namesakes_are_told_apart(api, mei, jun, make_player, page_for):
    twin = make_player("ＭEI")
    mimic = make_player(f"Mei #{mei.pk}")
    table = seat_table("big_two", [mei, twin, mimic, jun])
    names = [f"Mei #{mei.pk}", f"ＭEI #{twin.pk}", f"Mei #{mei.pk} #{mimic.pk}", "Jun"]
    assert [holder.name for holder in view_of(table.id, jun).holders] == names
    say(table.id, twin, text="Hello")
    assert api(jun).get(route(table, "chat/")).json()["messages"][0]["name"] == names[1]
    assertContains(page_for(jun).get(page(table, "panels/chat/")), f"<bdi>{names[1]}</bdi>")


def test_a_table_that_i_left_is_listed_only_in_my_history(api, mei, jun, page_for):
    table = seat_table("big_two", [mei, jun], hands=2)

    def listed():
        return [str(table.id) in client.get(path).text for client, path in lists]

    lists = [(page_for(jun), "/"), (page_for(jun), "/tables/"), (api(jun), "/api/v1/tables/")]
    absence.leave(table.id, jun)
    assert listed() == [False, False, False]
    play_hand(table)
    assert listed() == [False, False, False]
    halts.end(table.id)
    assert listed() == [False, True, True]


def test_a_late_move_is_refused_in_a_players_words(api, mei, clock):
    table = seat_table("big_two", [mei])
    run_bots(table)
    clock.shift(timedelta(days=1))
    sweep_on_time()
    late = api(mei).post(route(table, "moves/"), {"turn": table.turn, "action": "ready"}).json()
    assert late == {"code": "stale_turn", "detail": "Your time ran out before that move arrived, so it was not made."}


def test_a_voided_hand_says_so_and_gives_its_reason_only_to_the_table(client, mei, page_for, easy_points):
    table = seat_table("big_two", [mei])
    play_hand(table)
    hand, browser = table.hands.get(number=1), page_for(mei)
    replay = page(table, "hands/1/")
    assertNotContains(browser.get(replay), "voided")
    void_hand(hand, "A misdeal", None)
    assertContains(browser.get(replay), "The reason: A misdeal")
    assertContains(browser.get(page(table, "panels/result/?hand=1")), "An admin voided this hand")
    shared = client.get(share(hand, mei)[0].get_absolute_url())
    assertContains(shared, "An admin voided this hand")
    assertNotContains(shared, "misdeal")


def test_a_holiday_shows_at_the_tables_where_it_stops_a_clock(mei, jun, page_for):
    slow, fast = (seat_table("big_two", [mei, jun], turn_seconds=seconds) for seconds in (86400, 600))
    start_holiday(jun, 3)
    assert view_of(slow.id, mei).version > slow.version
    assert view_of(fast.id, mei).holders[1].holiday_until is None
    while view_of(slow.id, mei).dealt_hand.waiting != [1]:
        step(slow)
    for path in ("/", page(slow), page(slow, "panels/players/")):
        assertContains(page_for(mei).get(path), "Jun is on holiday until January 7.")
