from collections import Counter
from datetime import timedelta
from functools import partial
from io import StringIO
from itertools import combinations
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from config.refusals import Refused
from games.events.models.deals import Placement
from games.events.seating import seat_round
from games.events.selectors.rounds import round_view
from games.events.services import entering, hosting, oversight, progress
from games.play.models.hands import LoggedMove
from games.play.models.tables import Table
from games.play.selectors.states import read_state
from games.play.services import absence, halts
from games.points.models import Entry
from games.site.services import delete_account
from tests.events.support import (
    assert_audit_passes,
    finish,
    in_play,
    make_event,
    my_tables,
    people,
    play_round,
    rows,
    run_bots,
    seen,
    start_league,
)
from tests.support.tables import step, sweep_now, sweep_on_time

pytestmark = pytest.mark.usefixtures("clock")


def caps(event):
    capped = Placement.objects.filter(board__event=event).exclude(cap="")
    return Counter(capped.values_list("entrant__player", "cap"))


def waited_for(table):
    return read_state(table.id).waiting[0].player


@pytest.mark.parametrize(
    ("count", "seats", "rounds", "most_repeats"),
    [(4, 4, 3, 0), (10, 4, 2, 2), (16, 4, 2, 0), (23, 5, 3, 2), (200, 4, 8, 0)],
)
def test_seating_avoids_company_and_seats_that_one_has_had(count, seats, rounds, most_repeats):
    earlier = []
    for number in range(rounds):
        tables = seat_round(range(count), seats, earlier, Random(number))
        assert sorted(person for table in tables for person in table if person is not None) == list(range(count))
        bots = [table.count(None) for table in tables]
        assert (len(tables), max(bots) - min(bots) <= 1) == (max(-(-count // seats), 2), True)
        earlier += tables
    met = Counter(pair for table in earlier for pair in combinations(sorted(set(table) - {None}), 2))
    sat = Counter((person, seat) for table in earlier for seat, person in enumerate(table) if person is not None)
    assert sum(met.values()) - len(met) <= most_repeats
    assert max(sat.values()) <= rounds // seats + 2
    assert len(sat) >= 0.8 * count * min(rounds, seats)


@pytest.mark.slow
def test_rounds_follow_by_themselves_and_a_hand_is_measured_against_the_same_cards(api, levels_asked, db):
    host, *players = everyone = people(10)
    event = make_event([host, *players[:3]], "league", hands=1, rounds=2, host_plays=False)
    assert api(host).post(f"/api/v1/events/{event.id}/start/").data["code"] == "too_few"
    for player in players[3:]:
        entering.join(event.id, player, event.invite)
    assert api(players[0]).post(f"/api/v1/events/{event.id}/start/").data["code"] == "not_host"
    assert api(host).post(f"/api/v1/events/{event.id}/start/").data["round"] == 1

    expected = Counter()
    for number in (1, 2):
        *early, last = tables = in_play(event)
        assert (len(tables), len({str(table.hand.deal) for table in tables})) == (3, 1)
        for table in early:
            finish(table)
        assert {row.hands for row in seen(event, host).standings} == {number - 1}
        assert {hand.score for t in round_view(event, number).tables for s in t.seats for hand in s.hands} == {None}
        finish(last)
        for table in tables:
            for seat in table.seats.exclude(player=None):
                others = [other.results[0][seat.index] for other in tables if other is not table]
                expected[seat.player_id] += table.results[0][seat.index] - sum(others) / 2

    view = seen(event, everyone[1])
    assert (view.status, view.round, set(levels_asked)) == ("finished", 2, {"normal"})
    assert {row.player: row.score for row in view.standings} == expected
    assert [row.score for row in view.standings] == sorted(expected.values(), reverse=True)
    detail = api(host).get(f"/api/v1/events/{event.id}/rounds/2/").data
    totals = {seat["player"]: seat["total"] for table in detail["tables"] for seat in table["seats"] if seat["player"]}
    assert totals == {row.player: row.rounds[1] for row in view.standings}
    assert not Entry.objects.exists()
    assert_audit_passes()

    Placement.objects.filter(entrant__player=players[0]).update(value=999)
    with pytest.raises(CommandError, match="Differences: 2"):
        call_command("audit", verbosity=0, stdout=StringIO())
    call_command("audit", rebuild=True, verbosity=0)
    assert seen(event, everyone[1]).standings == view.standings


def test_a_live_clock_deals_in_turn_and_a_slow_one_all_at_once(db):
    players = people(4)
    slow, live = (start_league(players, hands=2, turn_seconds=seconds) for seconds in (600, 599))
    assert (len(in_play(slow)), len(in_play(live))) == (4, 2)
    assert seen(slow, players[0]).round_deadline == timezone.now() + timedelta(seconds=30 * 600)
    assert seen(live, players[0]).round_deadline == timezone.now() + timedelta(seconds=60 * 599)
    finish(first := my_tables(live, players[0])[0])
    second = my_tables(live, players[0])[1]
    assert [seat.player for seat in second.seats.order_by("index")] == [s.player for s in first.seats.order_by("index")]
    assert len(in_play(live)) == 2


def test_a_bot_minds_a_seat_from_its_first_timeout_and_the_hand_is_worth_at_most_nothing(clock, db):
    event = start_league(players := people(8), rounds=1, turn_seconds=60)
    first, second = in_play(event)
    absentees = [waited_for(first), waited_for(second)]
    clock.shift(61)
    sweep_on_time()
    assert first.seats.get(player=absentees[0]).minded
    entering.come_back(event.id, absentees[1])
    play_round(event)
    assert caps(event) == {(player.pk, "timed_out"): 1 for player in absentees}
    seat = first.seats.get(player=absentees[0]).index
    gap = Table.objects.get(id=first.id).results[0][seat] - Table.objects.get(id=second.id).results[0][seat]
    assert [rows(event, players[0])[player.pk].score for player in absentees] == [min(gap, 0), min(-gap, 0)]
    assert_audit_passes()


@pytest.mark.slow
def test_at_the_deadline_bots_finish_and_whoever_used_most_clock_gains_nothing(clock, db):
    event = start_league(players := people(8), hands=2, turn_seconds=500, round_seconds=400)
    slow = [waited_for(table) for table in in_play(event)]
    clock.shift(300)
    for table in in_play(event):
        step(table)
    clock.shift(100)
    run_bots(event)
    assert caps(event) == {(player.pk, "slowest"): 2 for player in slow}
    view = seen(event, players[0])
    assert (view.round, view.round_deadline) == (2, timezone.now() + timedelta(seconds=400))
    assert {row.hands for row in view.standings} == {2}
    assert all(row.score <= 0 for row in view.standings if row.player in {player.pk for player in slow})
    assert not LoggedMove.objects.filter(source="timeout").exists()


def test_it_starts_and_goes_on_by_its_schedule(clock, db):
    soon = timezone.now() + timedelta(hours=1)
    event = make_event(players := people(4), "league", hands=1, starts_at=soon, round_seconds=3600)
    event.refresh_from_db()
    assert event.wake_at == soon
    clock.shift(3601)
    progress.advance(event.id)
    began = timezone.now()
    for table in in_play(event):
        halts.end(table.id)
    progress.advance(event.id)
    assert (seen(event, players[0]).round, seen(event, players[0]).next_round_at) == (1, began + timedelta(hours=1))
    clock.shift(3610)
    progress.advance(event.id)
    assert (seen(event, players[0]).round, seen(event, players[0]).round_deadline) == (2, began + timedelta(hours=2))


def test_no_deadline_nears_during_a_pause_or_an_outage(api, clock, db):
    event = start_league(players := people(8), round_seconds=100)

    def left():
        progress.advance(event.id)
        assert not event.rounds.get().overdue
        return (seen(event, players[0]).round_deadline - timezone.now()).total_seconds()

    oversight.pause(event.id)
    assert {table.halt for table in in_play(event)} == {"paused"}
    clock.shift(200)
    oversight.resume(event.id)
    assert (left(), {table.halt for table in in_play(event)}) == (100, {""})

    halts.pause_all_clocks()
    clock.shift(200)
    left()
    halts.resume_all_clocks()
    assert left() == 100

    sweep_now()
    clock.shift(200)
    left()
    sweep_now()
    assert left() == pytest.approx(100, abs=3)

    clock.shift(-3600)
    sweep_now()
    assert left() == pytest.approx(100, abs=3)


@pytest.mark.parametrize("gap", [200, -3600])
def test_a_deadline_that_the_sweep_moves_is_a_new_version(clock, db, django_capture_on_commit_callbacks, gap):
    event = start_league(players := people(4), round_seconds=100)
    sweep_now()
    before = seen(event, players[0])
    clock.shift(gap)
    with django_capture_on_commit_callbacks(execute=True):
        sweep_now()
    after = seen(event, players[0])
    assert (after.round_deadline != before.round_deadline, after.version > before.version) == (True, True)


@pytest.mark.parametrize("steps", [(-3600, 86400, -86400), (86400, -86400, 86400, -86400), (-3600, 200)])
def test_a_round_keeps_its_time_through_one_step_of_the_clock_after_another(clock, db, steps):
    event = start_league(players := people(4), round_seconds=100)
    sweep_now()
    for seconds in steps:
        clock.shift(seconds)
        sweep_now()
    assert (seen(event, players[0]).round_deadline - timezone.now()).total_seconds() == pytest.approx(100, abs=3)


def test_a_round_that_opens_before_the_sweep_has_seen_a_step_back_keeps_its_time(clock, db):
    sweep_now()
    clock.shift(-3600)
    event = start_league(players := people(4), round_seconds=100)
    sweep_now()
    assert (seen(event, players[0]).round_deadline - timezone.now()).total_seconds() == pytest.approx(100, abs=3)


@pytest.mark.parametrize("site_first", [True, False])
def test_pauses_that_overlap_are_given_back_once(clock, db, site_first):
    event = start_league(players := people(4), round_seconds=100)
    both = [
        (halts.pause_all_clocks, halts.resume_all_clocks),
        (partial(oversight.pause, event.id), partial(oversight.resume, event.id)),
    ]
    for pause_or_resume in zip(*(both if site_first else both[::-1]), strict=True):
        for act in pause_or_resume:
            clock.shift(40)
            act()
    assert seen(event, players[0]).round_deadline == timezone.now() + timedelta(seconds=60)


def test_a_table_is_paused_and_resumed_only_with_its_event(db):
    event = start_league(people(4))
    with pytest.raises(Refused, match="for the event"):
        halts.pause(in_play(event)[0].id)
    oversight.pause(event.id)
    with pytest.raises(Refused, match="for the event"):
        halts.resume(in_play(event)[0].id)


def test_neither_coming_late_nor_leaving_ahead_pays(db):
    *players, latecomer = people(6)
    event = start_league(players)
    entering.join(event.id, latecomer, event.invite)
    assert seen(event, latecomer).tables == []
    first, second = in_play(event)
    quitter = first.seats.exclude(player=None).order_by("index")[0].player
    entering.leave(event.id, quitter)
    finish(first)
    finish(second)
    assert caps(event) == {(quitter.pk, "withdrew"): 1}
    assert (len(seen(event, latecomer).tables), len(seen(event, quitter).tables)) == (1, 1)
    play_round(event)
    last_two = seen(event, latecomer).standings[-2:]
    assert {row.player for row in last_two} == {quitter.pk, latecomer.pk}
    assert all(row.rank >= 5 and row.rounds.count(None) == 1 for row in last_two)


def test_only_an_admin_makes_it_count_and_closing_drops_what_is_undealt(db):
    event = start_league(players := people(4), hands=2, turn_seconds=30)
    oversight.set_earns_points(event.id, True)
    oversight.pause(event.id)
    with pytest.raises(Refused, match="paused"):
        hosting.close(event.id, players[0])
    oversight.close(event.id)
    run_bots(event)
    view = seen(event, players[0])
    assert (view.status, view.round, {row.hands for row in view.standings}) == ("finished", 1, {1})
    assert (Entry.objects.count(), caps(event), event.tables.filter(embargoed=True).count()) == (4, {}, 0)
    assert_audit_passes()


def test_no_points_tell_of_a_deal_until_every_table_has_ended_it(db):
    event = start_league(people(4), rounds=1)
    oversight.set_earns_points(event.id, True)
    first, second = in_play(event)
    finish(first)
    assert not Entry.objects.exists()
    assert_audit_passes()
    finish(second)
    seats = [seat for table in (first, second) for seat in table.seats.exclude(player=None)]
    earned = [(seat.player_id, seat.table.results[0][seat.index]) for seat in seats]
    assert sorted(Entry.objects.values_list("player", "points")) == sorted(earned)
    assert_audit_passes()


def test_whoever_was_removed_cannot_keep_their_seat_by_taking_it_back(db):
    host, troll, *_ = players = people(4)
    event = start_league(players)
    hosting.remove_entrant(event.id, host, troll.pk)
    absence.take_back(troll.seats.get().table_id, troll)
    progress.advance(event.id)
    assert troll.seats.get().minded


def test_one_that_only_its_deleted_host_could_start_finishes_though_it_was_paused(db):
    host, other = people(2)
    event = make_event([host, other], "league")
    oversight.pause(event.id)
    delete_account(host)
    progress.advance(event.id)
    assert seen(event, other).status == "finished"


def test_the_host_announces_and_removes(api, db):
    host, troll, other = people(3)
    event = make_event([host, troll, other], "league")
    path = f"/api/v1/events/{event.id}/"
    assert api(troll).post(path + "announcements/", {"text": "Mine"}).data["code"] == "not_host"
    assert api(host).post(path + "announcements/", {"text": "Tea at four"}).status_code == 201
    (made,) = api(other).get(path).data["announcements"]
    assert (made["name"], made["text"]) == (host.name, "Tea at four")
    assert api(host).delete(path + f"announcements/{made['id']}/").data["announcements"] == []
    assert api(host).patch(path, {"title": " Spring  term "}).data["title"] == "Spring term"

    assert api(host).delete(path + f"entrants/{10**30}/").status_code == 404
    assert len(api(host).delete(path + f"entrants/{troll.pk}/").data["standings"]) == 2
    assert api(troll).post(path + "join/", {"invite": event.invite}).data["code"] == "bad_invite"
    assert api(troll).post(path + "back/").status_code == 404
