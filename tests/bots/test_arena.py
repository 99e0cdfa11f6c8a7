import pytest
from django.core.management import CommandError, call_command

from games.bots.arena import HandResult, Match
from games.bots.arena.entrants import BadEntrant
from games.bots.strong import network_move
from games.engine import GAMES

pytestmark = pytest.mark.slow

OUTSIDERS = "tests.bots.outsiders"


def test_the_summary_of_some_outings():
    hands = [[HandResult(10, True, [0.1, 0.5], gain=4)], [HandResult(-2, False, [0.3], gain=0)]]
    (result,) = Match("big_two", {}, ("easy",), "normal").results(hands)
    assert result[1:] == pytest.approx((2, 2, 4, 0.5, 0.3, 0.5))


@pytest.mark.parametrize("game", GAMES)
def test_a_gain_is_over_the_field_in_the_same_seat_and_deal(game):
    match = Match(game, {}, ("easy", f"{OUTSIDERS}:last_legal_move"), "easy")
    deals = [match.play_deal(number) for number in range(10)]
    assert all(par.gain == 0 and outsider.gain == outsider.score - par.score for par, outsider in deals)
    assert any(outsider.gain for _, outsider in deals)


@pytest.mark.parametrize("game", GAMES)
def test_the_network_alone_gains_among_easy_bots(game, monkeypatch):
    monkeypatch.setattr("games.bots.strong.choose", lambda view, seed: network_move(view))
    match = Match(game, {}, ("strong",), "easy", seed=1)
    (result,) = match.results(map(match.play_deal, range(100)))
    assert result.gain > 2 * result.error


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("expert", "neither a level"),
        ("no_such_module:choose", "cannot load.*PYTHONPATH"),
        (f"{OUTSIDERS}:__doc__", "not a function"),
        (f"{OUTSIDERS}:quits", r"failed: SystemExit\(0\)"),
        (f"{OUTSIDERS}:absent", "cannot load"),
        (f"{OUTSIDERS}:cheats", "play 3D 2S, which is not one of its legal moves"),
        (f"{OUTSIDERS}:misspells", "'1X' is not a card"),
        (f"{OUTSIDERS}:babbles", "which is not a move"),
        (f"{OUTSIDERS}:fails", r"failed: KeyError\('deal'\) in .*outsiders\.py, line \d+"),
    ],
)
def test_a_bad_entrant_is_named(name, message):
    with pytest.raises(BadEntrant, match=message):
        Match("big_two", {}, (name,), "easy").play_deal(0)


def test_the_command_gives_the_same_figures_on_any_number_of_cores(capsys):
    def figures(processes):
        arguments = f"easy normal --game big_two --rules taiwan --deals 30 --processes {processes}"
        call_command("arena", *arguments.split())
        return [line.split()[:5] for line in capsys.readouterr().out.splitlines()]

    _, header, easy, normal = alone = figures(1)
    assert header == ["entrant", "gain", "error", "score", "wins"]
    assert (easy[0], normal[:3]) == ("easy", ["normal", "+0.00", "0.00"])
    assert figures(2) == alone


def test_a_preset_picks_its_game(capsys):
    call_command("arena", "easy", "--rules", "taiwan", "--deals", "2", "--processes", "1")
    headings = [line for line in capsys.readouterr().out.splitlines() if "among" in line]
    assert headings == ["big_two: 2 deals among normal"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--deals", "1"], "at least 2"),
        (["--processes", "0"], "at least 1"),
        (["--rules", "macau"], "its presets: hong_kong.*neither a preset"),
        (["--rules", '{"flushes": "none"}'], "red_ten.*unknown option"),
        (["expert"], "neither a level"),
        ([f"{OUTSIDERS}:cheats", "--processes", "1"], "not one of its legal moves"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, message):
    with pytest.raises(CommandError, match=message):
        call_command("arena", *arguments)
