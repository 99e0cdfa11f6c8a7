"""What the buttons copy for the family chat."""

import html
import re
from datetime import timedelta

import pytest

from accounts.preferences import save_preferences
from games.events.models.deals import Placement
from games.play.services import halts
from games.texts.figures import signed
from tests.events.support import finish, in_play, make_event, people, rows, run_bots, start_league
from tests.support.deals import known_table, move
from tests.support.tables import play_hand

pytestmark = pytest.mark.usefixtures("db", "clock")


@pytest.fixture
def copied(page_for, settings):
    """The lines of each text that a page offers to copy."""
    settings.PAIZHUO_URL = "https://cards.example.org"

    def texts(player, path, attribute="data-copy"):
        found = re.findall(rf'{attribute}="([^"]*&#10;[^"]*)"', page_for(player).get(path).text)
        return [html.unescape(text).splitlines() for text in found]

    return texts


def test_a_hand_and_a_table_are_copied_as_names_and_scores(copied, make_player, settings, mei):
    table = known_table("big_two", [mei, make_player('<b>"Bo"')], hands=2)
    path, names = f"/tables/{table.id}/", ["Mei", '<b>"Bo"', "Mochi (easy bot)", "Truffle (easy bot)"]
    play_hand(table)
    play_hand(table)
    totals = [sum(scores) for scores in zip(*table.results, strict=True)]

    [(heading, *lines, link)] = copied(mei, f"{path}panels/result/?hand=2")
    assert (heading, link) == ("Big Two · Hand 2 of 2", settings.PAIZHUO_URL + path)
    assert lines == [
        f"{name} {signed(score)}{' 🏆' * (score == max(table.results[1]))} · Total {signed(total)}"
        for name, score, total in sorted(zip(names, table.results[1], totals, strict=True), key=lambda row: -row[1])
    ]

    save_preferences(mei, language="zh-hans")
    heading, first, *others, link = copied(mei, path)[0]
    assert heading == "锄大地 · 2 局 · 最终排名"
    assert re.fullmatch(rf"1\. .+ \+{max(totals)} 🏆", first)
    assert len(others) == 3


def test_a_solo_tables_result_leads_its_readers_to_the_front_page(copied, settings, mei):
    table = known_table("big_two", [mei], hands=1)
    play_hand(table)
    assert [lines[-1] for lines in copied(mei, f"/tables/{table.id}/")] == [f"{settings.PAIZHUO_URL}/"] * 2


def test_a_league_copies_nothing_of_a_deal_until_everyone_has_played_it(copied, settings):
    entrants = people(12)
    league = start_league(entrants, rounds=1)
    first, *others = in_play(league)
    player, result = first.seats.get(index=0).player, f"/tables/{first.id}/panels/result/?hand=1"
    finish(first)
    assert copied(player, result) == copied(player, league.get_absolute_url()) == []

    for table in others:
        finish(table)
    assert copied(player, result)[0][0] == "Big Two league · Round 1, hand 1"
    # Everyone has played alike, and is level.
    Placement.objects.filter(entrant__player=player).update(value=2.5)
    last = list(rows(league, player).values())[-1]
    [(heading, *lines, link)] = copied(
        next(one for one in entrants if one.pk == last.player), league.get_absolute_url()
    )
    assert (heading, link) == ("Big Two league · Final standings", settings.PAIZHUO_URL + league.get_absolute_url())
    assert (len(lines), lines[0], lines[-1]) == (11, f"1. {player.name} +2.5 🏆", f"2. {last.name} 0")


@pytest.mark.parametrize(
    ("zone", "deadline"), [("Asia/Shanghai", "20:00 UTC+8"), ("America/St_Johns", "08:30 UTC-3:30"), ("", "12:00 UTC")]
)
def test_the_bell_says_who_and_by_when_on_the_askers_clock(copied, clock, settings, mei, bo, zone, deadline):
    save_preferences(mei, time_zone=zone)
    save_preferences(bo, time_zone="Europe/Paris")
    table = known_table("big_two", [mei, bo], turn_seconds=86400)
    path = f"/tables/{table.id}/"
    assert copied(mei, path, "data-reminder") == []
    move(table, mei, "3D")
    clock.shift(timedelta(hours=3, minutes=10))
    when = f"Move by Tue 5 Jan, {deadline}, about 20\xa0hours from now."
    reminder = ["Bo, it’s your turn at Big Two!", when, settings.PAIZHUO_URL + path]
    assert copied(mei, path, "data-reminder") == copied(mei, f"{path}panels/players/") == [reminder]
    halts.pause(table.id)
    assert copied(mei, path, "data-reminder") == []


def test_a_match_reminds_each_person_once_whatever_the_number_of_hands(copied, mei, bo):
    match = make_event([mei, bo], "match", "red_ten", bots=3, bot_level="easy", hands=3)
    run_bots(match)
    turn, _when, link = copied(mei, match.get_absolute_url())[0]
    assert turn == "Bo, it’s your turn at Red Ten!"
    assert link.endswith(f"/events/{match.id}/play/")
