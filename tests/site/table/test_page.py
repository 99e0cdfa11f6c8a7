import re
from dataclasses import replace

import pytest
from django.utils import timezone

from games.chat import services
from games.engine.cards import names
from games.play.models.tables import Table
from games.play.selectors.states import read_state
from games.play.services import absence, halts, rematches, seating
from games.play.services.orders import leave_orders
from games.site.table.controls import controls_of
from games.site.table.panels import PANELS
from games.site.table.state import state_of
from tests.support.deals import known_table, move
from tests.support.tables import play_hand, play_out, run_bots, step

FROM_THE_START = {"results": 0, "moves": 0, "message": 0}
EVERY_PANEL = [f"panels/{name}/" for name in PANELS if name != "result"]


def update_of(answer):
    return answer.context["update"]


def fall_asleep(table):
    table.seats.exclude(player=None).update(minded=True)
    Table.objects.filter(id=table.id).update(halt=Table.Halt.ASLEEP, halted_at=timezone.now())


def test_only_those_at_the_table_see_it(client, visit, table, make_player):
    stranger = make_player("Stranger")
    assert client.get(f"/tables/{table.id}/").status_code == 302
    assert {visit(stranger, table, path, **FROM_THE_START).status_code for path in ["", "live/", *EVERY_PANEL]} == {404}


def test_bad_addresses_are_refused(visit, table, mei):
    assert visit(mei, table, "live/", results="x").status_code == 400
    assert visit(mei, table, "panels/nothing/").status_code == 404
    assert visit(mei, table, "panels/result/", hand=1).status_code == 404


@pytest.mark.parametrize("game", ["big_two", "red_ten"])
def test_no_card_in_another_hand_is_drawn(visit, mei, bo, game):
    table = known_table(game, [mei, bo])
    for _step in range(4):
        hidden = {name for held in read_state(table.id).hand.state.hands[1:] for name in names(held)}
        for path in ["", "live/", *EVERY_PANEL]:
            sent = visit(mei, table, path, **FROM_THE_START).text
            assert not hidden & set(re.findall(r'(?<=")(?:[2-9TJQKA][DCHS]|[LB]J)(?=")', sent)), path
        step(table)
        step(table)


def test_a_sealed_answer_shows_in_no_way(visit, mei, bo):
    pages = []
    for answer in ("reveal", "ready"):
        table = known_table("red_ten", [mei, bo])
        move(table, mei, answer)
        update = update_of(visit(bo, table, "live/", **FROM_THE_START))
        pages.append((update.felt, update.frames, update.story.moves))
    assert pages[0] == pages[1]


def test_orders_change_nothing_that_another_seat_gets(visit, table, mei, bo, time_machine):
    time_machine.move_to(table.created_at, tick=False)

    def seen_by_bo():
        return [visit(bo, table, path, **FROM_THE_START).text for path in ["live/", *EVERY_PANEL]]

    move(table, mei, "3D")
    before = seen_by_bo()
    leave_orders(table.id, mei, 1, [], "pass", False)
    assert seen_by_bo() == before


def test_an_update_waits_for_a_move_or_a_message(visit, table, mei, bo):
    shown = FROM_THE_START | {"version": table.version}
    waiting = visit(mei, table, "live/", **shown)
    assert (waiting.status_code, len(waiting.hold.topics)) == (204, 2)

    services.say(table.id, bo, text="<b>hello</b>")
    woken = visit(mei, table, "live/", **shown)
    assert woken.context["state"]["unread"] == 1
    assert "<b>hello" not in woken.text + visit(mei, table, "panels/chat/").text


def test_the_page_learns_each_legal_play_and_its_name(visit, table, mei):
    update = update_of(visit(mei, table))
    plays = {" ".join(play["cards"]): play["name"] for play in state_of(update)["hand"]["plays"]}

    assert len(plays) == len(update.view.hand.legal_moves)
    assert plays["3D 3C 9D 9C 9H"] == "Full house, 9s"
    assert update.felt.prompt.startswith("Your lead. Include the 3♦")


def test_seats_go_counterclockwise_from_mine(visit, table, bo):
    places = update_of(visit(bo, table)).felt.places
    assert [(place.seat, place.position) for place in places] == [(2, 1), (3, 2), (0, 3), (1, 0)]


def test_a_watcher_gets_a_frame_for_each_move_and_a_returner_a_recap(visit, table, mei, bo):
    move(table, mei, "3D")
    move(table, bo, "pass")
    run_bots(table)

    watching = update_of(visit(mei, table, "live/", **FROM_THE_START))
    assert [felt.just_made.seat for felt in [*watching.frames, watching.felt]] == [0, 1, 2, 3]
    assert [place.count for place in watching.frames[0].places] == [13, 13, 13, 12]
    assert watching.recap == []

    returning = update_of(visit(mei, table))
    assert (returning.frames, len(returning.recap[0][1])) == ([], 4)
    services.write_notebook(table.id, mei, seen_moves=1)
    assert update_of(visit(mei, table)).recap == []


def test_history_starts_a_round_at_each_lead(visit, make_player):
    people = [make_player(name) for name in "ABCD"]
    table = known_table("big_two", people)
    for player, what in zip(people * 2, ["3D", "pass", "pass", "pass", "KH KS"], strict=False):
        move(table, player, what)

    rounds = visit(people[1], table, "panels/history/").context["rounds"]
    assert [(number, [move.who for move in moves]) for number, moves in rounds] == [
        (2, ["A"]),
        (1, ["A", "You", "C", "D"]),
    ]


def test_the_tracker_counts_unseen_cards_unless_forbidden(visit, mei):
    table = known_table("red_ten", [mei])
    counts = [(column.label, column.left) for column in update_of(visit(mei, table)).tracker]
    assert counts[:4] == [("BJ", 0), ("LJ", 1), ("10", 1), ("2", 3)]

    seating.set_options(table.id, mei, tracker_allowed=False)
    assert update_of(visit(mei, table)).tracker == []
    assert "turned the tracker off" in visit(mei, table, "panels/tracker/").text


@pytest.mark.parametrize(
    ("tens", "plain", "doubled"),
    [
        ("TH JS", ("+3 to +9", "−3 to −6"), ("+6 to +18", "−6 to −12")),
        ("TH TD", ("+24", "−8"), ("+48", "−16")),
        ("JH JS", ("+2 to +4", "−2 to −6"), ("+4 to +8", "−4 to −12")),
    ],
)
def test_the_stakes_of_a_reveal(visit, mei, tens, plain, doubled):
    table = known_table("red_ten", [mei], f"4H 5S 6S 7S 8S 9S QS KS {tens}")
    assert [row[1:] for row in update_of(visit(mei, table)).felt.stakes.rows] == [plain, doubled]


def test_my_team_is_marked_secret_until_i_reveal(visit, mei):
    table = known_table("red_ten", [mei])
    assert update_of(visit(mei, table)).felt.places[-1].side_is_secret
    move(table, mei, "reveal")
    run_bots(table)
    felt = update_of(visit(mei, table)).felt
    assert (felt.places[-1].side, felt.places[-1].side_is_secret, felt.doubled) == ("red", False, True)


def test_an_ended_hand_shows_every_card_until_it_has_been_seen(visit, table, mei):
    play_hand(table)
    (result,) = update_of(visit(mei, table)).results
    assert len({name for seat in result.seats for name in seat.left + seat.played}) == 52
    assert [seat.score for seat in result.seats] == sorted(table.results[0], reverse=True)

    services.write_notebook(table.id, mei, seen_results=1)
    assert update_of(visit(mei, table)).results == []
    panel = visit(mei, table, "panels/result/", hand=1).text
    assert ("Replay this hand" in panel, panel.count("went out</em>"), panel.count('class="insignia"')) == (True, 1, 2)


def test_a_finished_table_charts_each_total(visit, table, mei):
    play_out(table)
    answer = visit(mei, table)
    rows = update_of(answer).standings.rows
    assert [row.total for row in rows] == sorted(map(sum, zip(*table.results, strict=True)), reverse=True)
    assert (answer.text.count("<polyline"), "Rematch" in answer.text) == (4, True)


def test_a_rematch_names_who_has_come_and_who_is_expected(visit, table, mei, bo):
    halts.end(table.id)
    again = Table.objects.get(id=rematches.rematch(table.id, mei).as_json()["id"])
    assert "Waiting for Bo</h2>" in visit(mei, again).text
    assert "Join the rematch <small>Mei</small>" in visit(bo, table).text


def test_the_winner_of_a_table_is_told_so_and_named_to_the_others(visit, table, mei, bo):
    halts.end(table.id)
    Table.objects.filter(id=table.id).update(results=[[9, -3, -3, -3]])
    for player in (mei, bo):
        services.write_notebook(table.id, player, seen_results=1)
    assert "You win the table" in visit(mei, table).text
    assert "Mei wins the table" in visit(bo, table).text


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda table, mei, bo: halts.pause(table.id), "Paused by the admin"),
        (lambda table, mei, bo: fall_asleep(table), "Asleep until someone comes back"),
        (lambda table, mei, bo: halts.end(table.id), "Ended by the admin"),
        (lambda table, mei, bo: absence.leave(table.id, mei), "Take my seat back"),
        (lambda table, mei, bo: absence.vote_to_stop(table.id, bo, True), "Bo would like to stop"),
        (lambda table, mei, bo: (absence.leave(table.id, mei), play_hand(table)), "You no longer sit at this table"),
    ],
)
def test_every_state_is_explained_and_every_panel_opens_in_it(visit, table, mei, bo, change, words):
    change(table, mei, bo)
    assert words in visit(mei, table).text
    assert {visit(mei, table, path).status_code for path in EVERY_PANEL} == {200}


def test_a_paused_table_waits_for_nobody(visit, table, mei, bo):
    halts.pause(table.id)
    assert not any(words in visit(bo, table).text for words in ("Waiting for Mei", "Copy a reminder"))
    assert "Your lead" not in visit(mei, table).text


def test_only_those_who_have_spoken_can_be_muted_and_they_can_be_heard_again(visit, table, mei, bo):
    def speakers():
        return [(each["name"], each["toggled"]) for each in visit(mei, table, "panels/chat/").context["speakers"]]

    services.say(table.id, mei, text="hello")
    assert speakers() == []
    services.say(table.id, bo, text="hello")
    assert speakers() == [("Bo", [bo.pk])]
    services.write_notebook(table.id, mei, muted=[bo.pk])
    assert speakers() == [("Bo", [])]


def test_a_successor_watches_without_cards(visit, table, mei, make_player):
    absence.offer_seat(table.id, mei, 2)
    assert table.invite in visit(mei, table, "panels/players/").text
    heir = make_player("Heir")
    seating.join(table.id, heir, table.invite)

    answer = visit(heir, table)
    assert "You take your seat at the next deal" in answer.text
    assert answer.context["state"]["hand"] is None
    play_hand(table)
    assert update_of(visit(heir, table)).results[0].mine is None


def test_an_open_table_invites_and_lets_only_the_host_start(visit, mei, bo):
    opened = seating.open_table(mei, "red_ten").as_json()
    seating.join(opened["id"], bo, opened["invite"])
    table = Table.objects.get(id=opened["id"])

    assert [("Fill with bots" in visit(player, table).text) for player in (mei, bo)] == [True, False]
    assert table.invite in visit(bo, table).text
    assert {visit(bo, table, path).status_code for path in EVERY_PANEL} == {200}


def test_a_dimmed_pass_has_its_reason(visit, make_player):
    people = [make_player(name) for name in "ABCD"]
    table = known_table("big_two", people)
    hand = update_of(visit(people[0], table)).view.seat_view
    assert (controls_of(hand)["no_pass"], controls_of(hand)["guarded"]) == ("You lead, so you can't pass.", False)

    move(table, people[0], "3D")
    hand = update_of(visit(people[1], table)).view.seat_view
    assert controls_of(hand)["no_pass"] == ""
    guarded = controls_of(replace(hand, legal_moves=hand.legal_moves[-1:]))
    assert guarded["guarded"]
    assert guarded["no_pass"].startswith("The next player has one card left")


@pytest.mark.parametrize(("turn_seconds", "held"), [(10, 5), (30, 6), (86400, 25)])
def test_a_dead_connection_is_noticed_well_within_a_turn(visit, mei, turn_seconds, held):
    table = known_table("big_two", [mei], turn_seconds=turn_seconds)
    assert visit(mei, table, "live/", version=table.version, **FROM_THE_START).hold.seconds == held
