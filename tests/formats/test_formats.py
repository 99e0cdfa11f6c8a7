"""Each numbered folder is what a release stored, made by scripts/keep_format.py. Never change one."""

import gzip
import json
from pathlib import Path

import pytest

from games.engine.verdicts import judge_text
from tests.ops.clients import play_out

KEPT = sorted(Path(__file__).parent.glob("[0-9]*"))
pytestmark = pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept.name)


def expected(kept):
    return json.loads((kept / "expected.json").read_text())


def copy_database(site, kept):
    data = site.folder / "data"
    data.mkdir()
    (data / "paizhuo.sqlite3").write_bytes(gzip.decompress((kept / "paizhuo.sqlite3.gz").read_bytes()))


def restore_backup(site, kept):
    site.manage("restore", kept / "backup.zip")


def test_its_records_replay_to_the_same_scores(kept):
    for record in expected(kept)["records"].values():
        assert judge_text(json.dumps(record)) == {"status": "finished", "scores": record["scores"], "proof": "verified"}


@pytest.mark.parametrize("put_back", [copy_database, restore_backup])
def test_its_site_opens_whole_and_plays_on(kept, put_back, make_server):
    site, then = make_server(), expected(kept)
    put_back(site, kept)
    player = site.start().client(then["token"])
    me = player.get("me/").json()
    assert (me["standings"], me["face"]) == (then["standings"], then.get("face", ""))
    games = player.get(f"players/{me['id']}/").json()["games"]
    assert {game: own["rating"] for game, own in games.items()} == then.get("ratings", dict.fromkeys(games))
    listed = player.get("me/mistakes/").json()["results"]
    assert [each["index"] for each in listed] == [each["index"] for each in then.get("mistakes", [])]
    for path, record in then["records"].items():
        assert player.get(path).json().items() >= record.items()
        review = then.get("reviews", {}).get(path, {"status": "pending"})
        assert player.get(f"{path}review/").json().items() >= review.items()
    for path, retry_of in then.get("retries", {}).items():
        ended = play_out(player, path)
        assert (ended["retry_of"], len(ended["results"])) == (retry_of, 1)
    for path, standings in then.get("events", {}).items():
        event = player.get(path).json()
        assert [(row["player"], row["hands"]) for row in event["standings"]] == [(standings[0]["player"], 1)]
        assert event["standings"][0]["score"] == standings[0]["score"]
        for table in event["tables"]:
            assert len(play_out(player, f"tables/{table}/")["results"]) == 1
    for path in then["tables"]:
        assert len(play_out(player, path)["results"]) == 2
    assert site.manage("audit", check=False).returncode == 0
