import json
import subprocess
import sys

import pytest
from django.core.management import call_command

from games.bots import LEVELS, choose
from games.engine import RED_TEN
from games.engine.moves import play
from tests.bots.hands import cards, partners, staged, sure_win, view_of


@pytest.fixture
def advise(tmp_path, capsys):
    def run(records, *arguments):
        path = tmp_path / "records.jsonl"
        path.write_text("\n".join(map(json.dumps, records)))
        try:
            call_command("advise", str(path), *arguments)
            status = 0
        except SystemExit as stop:
            status = stop.code
        return status, list(map(json.loads, capsys.readouterr().out.splitlines()))

    return run


@pytest.mark.parametrize("level", LEVELS)
def test_each_record_gets_the_levels_move(advise, level):
    records = [sure_win(), partners("AD"), staged(RED_TEN, [], "ready, ready")]
    expected = [{"seat": v.seat, **choose(v, level, 3).as_json()} for v in map(view_of, records)]
    assert advise([record.as_json() for record in records], "--level", level, "--seed", "3") == (0, expected)


def test_values_are_given_for_every_legal_move_best_first(advise):
    _, (line,) = advise([sure_win().as_json()], "--values", "--level", "easy")
    win, loss = line["values"]
    assert (line["cards"], win["cards"], loss["cards"]) == (["4D"], ["2S"], ["4D"])
    assert set(win) == {"action", "cards", "points", "error"}
    assert win["points"] > loss["points"] + 2 * loss["error"]


def test_values_change_no_move(advise):
    records = [sure_win().as_json(), partners("AD").as_json()]
    plain, with_values = advise(records)[1], advise(records, "--values")[1]
    assert [line | {"values": None} for line in with_values] == [line | {"values": None} for line in plain]


def test_a_record_with_no_next_move_gets_its_verdict(advise):
    finished = sure_win().then(0, play(cards("4D"))).then(1, play(cards("5D")))
    illegal = sure_win().then(2, play(cards("4D")))
    status, lines = advise([finished.as_json(), illegal.as_json(), {"format": 9}, sure_win().as_json()])
    assert status == 1
    assert [line.get("status") for line in lines] == ["finished", "illegal", "invalid", None]


def test_the_proof_is_not_checked(advise):
    record = sure_win().as_json() | {"proof": {"method": "sha256-chain-1"}}
    assert advise([record]) == (0, [{"seat": 0, "action": "play", "cards": ["2S"]}])


def test_standard_input_is_answered_line_by_line():
    command = [sys.executable, "manage.py", "advise", "-", "--level", "easy"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print(json.dumps(sure_win().as_json()), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline()) == {"seat": 0, "action": "play", "cards": ["4D"]}
    assert process.returncode == 0
