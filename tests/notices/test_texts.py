"""What a notice says."""

import re

from django.utils import translation

from accounts.links import issue_sign_in_link
from games.engine.moves import PASS
from games.engine.standing_orders import Otherwise
from games.play.models.tables import OPEN_FOR
from games.play.selectors.views import view_of
from games.play.services import halts
from games.play.services.moves import make_move
from games.play.services.orders import leave_orders
from games.play.services.restores import renew_deals
from games.play.services.seating import open_table
from games.texts import play_name
from tests.notices.turns import awaited, change, subjects
from tests.support.tables import play_hand, play_out, run_bots, seat_table, step, sweep_now


def test_a_turn_tells_what_happened_with_the_deadline_in_the_readers_zone(table, post, settings):
    leader = awaited(table).player
    step(table)
    passer = awaited(table).player
    make_move(table.id, passer, view_of(table.id, passer).as_json()["hand"]["turn"], PASS)
    reader = awaited(table).player
    change(reader, time_zone="Asia/Shanghai")
    [mail] = post()
    play = play_name(view_of(table.id, reader).seat_view.to_beat)
    assert f"{leader.name} played: {play}.\n{passer.name} passed.\nCards left: " in mail.body
    assert f"Move by Tue 5 Jan, 20:00.\n\n{settings.PAIZHUO_URL}/tables/{table.id}/\n" in mail.body


def test_a_notice_is_in_its_readers_language_whatever_the_senders(table, post):
    change(awaited(table).player, language="zh-hans")
    with translation.override("en"):
        [mail] = post()
    assert '<html lang="zh-hans">' in mail.alternatives[0].content
    assert "Tue" not in mail.body


def test_players_with_different_cards_and_sides_are_told_the_same(people, make_reader, post):
    seat_table("red_ten", [*people, make_reader("Wen")])
    told = [mail.body.partition("\n-- \n")[0] for mail in post()]
    assert len(told) == 5
    assert len(set(told)) == 1
    assert "everyone answers before play begins" in told[0]


def test_a_result_and_the_next_turn_are_one_message(table, post, people):
    play_hand(table)
    mails = {mail.to[0]: mail for mail in post()}
    table.refresh_from_db()
    assert sorted(subjects(mails.values())) == ["A hand of Big Two has ended"] * 3 + ["Your turn at Big Two"]
    for player, score in zip(people, table.results[0], strict=True):
        assert int(re.search(r"You scored (\S+) in hand 1 of 2\.", mails[player.email].body)[1]) == score


def test_the_last_result_gives_the_final_totals(table, post):
    play_out(table)
    mails = post()
    assert subjects(mails) == ["Your table of Big Two has finished"] * 4
    totals = [int(total) for total in re.findall(r"[-+]?\d+", re.search("Final totals: (.*)", mails[0].body)[1])]
    table.refresh_from_db()
    assert totals == sorted(map(sum, zip(*table.results, strict=True)), reverse=True)


def test_an_admins_link_is_told_of_but_not_given(make_reader, post):
    link = issue_sign_in_link(make_reader("Mei"))
    [mail] = post()
    assert mail.subject == "An admin made a sign-in link for you"
    assert link not in mail.body


def test_a_nudge_is_in_the_awaited_players_language_and_tells_nothing_of_orders(people, api, settings):
    def nudges(orders):
        table = seat_table("big_two", people)
        for player in people if orders else []:
            leave_orders(table.id, player, 1, otherwise=Otherwise.PASS)
        asker = awaited(table).player
        step(table)
        seat = awaited(table)
        assert (seat.order_at is not None) == orders
        assert api(seat.player).get(f"/api/v1/tables/{table.id}/nudges/").json() == []
        change(seat.player, language="zh-hant")
        [nudge] = api(asker).get(f"/api/v1/tables/{table.id}/nudges/").json()
        assert (nudge["seat"], nudge["language"]) == (seat.index, "zh-hant")
        assert nudge["text"].endswith(f"\n{settings.PAIZHUO_URL}/tables/{table.id}/")
        return nudge["text"].replace(seat.player.name, "").replace(str(table.id), "")

    text = nudges(orders=False)
    assert "日" in text or "天" in text
    assert nudges(orders=True) == text


def test_a_stranger_gets_no_nudge(table, api, make_player):
    assert api(make_player("Wen")).get(f"/api/v1/tables/{table.id}/nudges/").status_code == 404


def test_a_table_that_the_admin_ends_is_told_of_with_its_totals(table, post):
    play_hand(table)
    post()
    halts.end(table.id)
    mails = post()
    assert subjects(mails) == ["Your table of Big Two has finished"] * 4
    assert "\nEnded by the admin\nFinal totals: " in mails[0].body


def test_a_table_that_expires_is_told_of(make_reader, post, clock):
    open_table(make_reader("Mei"), "big_two")
    clock.shift(OPEN_FOR)
    sweep_now()
    [mail] = post()
    assert mail.body.startswith("Your table of Big Two has finished\n\nThe seats were never filled\n\nhttp")


def test_each_restore_is_told_of_and_so_is_the_waiting_turn(table, post):
    post()
    for _ in range(2):
        renew_deals()
        mails = post()
        assert sorted(subjects(mails)) == ["Your table of Big Two was restored"] * 3 + ["Your turn at Big Two"]
        assert all("Later deals are new." in mail.body for mail in mails)


def test_bots_are_named_in_the_readers_language(make_reader, post):
    run_bots(seat_table("big_two", [make_reader("Mei", language="zh-hans")]))
    [mail] = post()
    assert "糯米（简单电脑）" in mail.body
    assert "Mochi" not in mail.body
