import json
import os
import subprocess
import sys

from django.conf import settings

from tests.engine.test_records import LINE, RECORD

REPLAY = [sys.executable, settings.BASE_DIR / "manage.py", "replay"]


def test_a_file_is_judged_with_no_database(tmp_path):
    file = tmp_path / "hand.json"
    file.write_text(json.dumps(RECORD, indent=2).replace("9H", "9♥️"), encoding="utf-8-sig", newline="\r\n")
    environment = os.environ | {"PAIZHUO_DATA_DIR": str(tmp_path), "DATABASE_URL": ""}
    done = subprocess.run([*REPLAY, file], capture_output=True, env=environment)
    assert (done.returncode, json.loads(done.stdout)) == (0, RECORD["expect"])
    assert not list(tmp_path.glob("*.sqlite3"))


def test_standard_input_is_answered_line_by_line_and_a_fault_exits_1():
    with subprocess.Popen([*REPLAY, "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as replay:
        for line, status in [('{"format":', "invalid"), (LINE, "open")]:
            print(line, file=replay.stdin, flush=True)
            assert json.loads(replay.stdout.readline())["status"] == status
    assert replay.returncode == 1
