"""What differs at a table where everyone else is a bot."""

import pytest

from games.play.services import absence, halts
from tests.support.deals import known_table, move
from tests.support.tables import run_bots

# Nothing here beats a card in another hand.
LOWEST_HAND = "3D 3C 3H 3S 4D 4C 4H 4S 5D 5C 5H 5S 6D"


def unable_to_beat(player):
    table = known_table("big_two", [player], LOWEST_HAND)
    move(table, player, "3D")
    run_bots(table)
    return table


def test_the_page_is_told_to_make_a_forced_pass_which_the_api_still_waits_for(visit, api, mei):
    table = unable_to_beat(mei)
    page = visit(mei, table)
    assert (page.context["state"]["pass_for_me"], page.context["update"].felt.my_turn) == (True, False)
    assert api(mei).get(f"/api/v1/tables/{table.id}/").json()["hand"]["legal_moves"] == [{"action": "pass"}]

    move(table, mei, "pass")
    page = visit(mei, table)
    assert not page.context["state"]["pass_for_me"]
    assert "you could not beat it" in page.text


@pytest.mark.parametrize(
    "change",
    [
        lambda table, mei: halts.pause(table.id),
        lambda table, mei: absence.leave(table.id, mei),
        lambda table, mei: absence.offer_seat(table.id, mei, 2),
    ],
    ids=["paused", "minded", "with a person invited"],
)
def test_no_pass_is_made_for_me(visit, mei, change):
    table = unable_to_beat(mei)
    change(table, mei)
    assert not visit(mei, table).context["state"]["pass_for_me"]


def test_nobody_learns_that_my_pass_was_forced(visit, mei, bo):
    table = known_table("big_two", [mei, bo])
    move(table, mei, "3D 3C 9D 9C 9H")
    assert not visit(bo, table).context["state"]["pass_for_me"]
    move(table, bo, "pass")
    assert ["you could not beat it" in visit(player, table).text for player in (mei, bo)] == [False, True]


def test_a_solo_table_shows_a_deadline_only_on_a_fast_clock(visit, table, mei):
    tables = [known_table("big_two", [mei]), known_table("big_two", [mei], turn_seconds=30), table]
    assert ["Deadline:" in visit(mei, each).text for each in tables] == [False, True, True]
