"""Keeps today's stored formats for every later version to open: python -m scripts.keep_format tests/formats/N"""

import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from benchmarks.rig.site import Client, Site


def play(player: Client, view: dict[str, Any], hands: int) -> str:
    """Plays until so many hands have ended, and leaves the table at the player's turn. Returns its path."""
    path = f"tables/{view['id']}/"
    if view["event"] is None:
        player.expect("POST", f"{path}randomness/", {"value": "5eed" * 4})
    while view["status"] != "finished":
        hand = view["hand"]
        if not hand["legal_moves"]:
            view = player.expect("GET", f"{path}?after={view['version']}&wait=25").json
        elif len(view["results"]) < hands:
            view = player.expect("POST", f"{path}moves/", {"turn": hand["turn"], **hand["legal_moves"][-1]}).json
        else:
            player.expect("PUT", f"{path}orders/", {"hand": hand["number"], "otherwise": "pass_if_forced"})
            break
    return path


def enter_events(player: Client) -> dict[str, Any]:
    """A match and a duplicate, each with one hand ended. Returns each one's standings by its path."""
    events = [
        {"format": "match", "game": "red_ten", "hands": 2, "bots": 4, "bot_level": "normal"},
        {"format": "duplicate", "game": "big_two", "hands": 1},
    ]
    standings = {}
    for options in events:
        path = f"events/{player.expect('POST', 'events/', options).json['id']}/"
        first_table = player.expect("GET", path).json["tables"][0]
        play(player, player.expect("GET", f"tables/{first_table}/").json, hands=1)
        while not (event := player.expect("GET", path).json)["standings"][0]["hands"]:
            player.expect("GET", f"{path}?after={event['version']}&wait=25")
        standings[path] = event["standings"]
    return standings


def study(player: Client, hand: str) -> dict[str, Any]:
    """Has the hand reviewed, and so rated, and leaves a retry of its first decision in play."""
    review = player.expect("POST", f"{hand}review/").json
    while review["status"] == "pending":
        review = player.expect("GET", f"{hand}review/?wait=25").json
    retry = player.expect("POST", f"{hand}retry/", {"index": review["decisions"][0]["index"]}).json
    me = player.expect("GET", "me/").json["id"]
    return {
        "reviews": {hand: review},
        "mistakes": player.expect("GET", "me/mistakes/").json["results"],
        "ratings": {game: own["rating"] for game, own in player.expect("GET", f"players/{me}/").json["games"].items()},
        "retries": {f"tables/{retry['id']}/": retry["retry_of"]},
    }


def fill(player: Client) -> dict[str, Any]:
    tables = [
        ({"game": "big_two", "bots": 3, "hands": 2, "preset": "taiwan"}, 2),
        ({"game": "big_two", "bots": 3, "hands": 2}, 1),
        ({"game": "red_ten", "bots": 4, "hands": 2, "rules": {"bombs": True, "runs": "singles"}}, 1),
    ]
    paths = [play(player, player.expect("POST", "tables/", options).json, hands) for options, hands in tables]
    return {
        "events": enter_events(player),
        **study(player, f"{paths[0]}hands/1/"),
        "face": player.expect("PATCH", "me/", {"face": "curls"}).json["face"],
        "token": player.headers["Authorization"].split()[1],
        "standings": player.expect("GET", "me/").json["standings"],
        "records": {f"{path}hands/1/": player.expect("GET", f"{path}hands/1/").json for path in paths},
        "tables": paths,
    }


def main(kept: Path) -> None:
    kept.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        site = Site(Path(folder, "site"))
        with site.running(site.server()):
            (kept / "expected.json").write_text(json.dumps(fill(site.sign_up())) + "\n")
            site.manage("backup", str(kept.resolve() / "backup.zip"))
        with closing(sqlite3.connect(site.folder / "paizhuo.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [f"{folder}/whole"])
        (kept / "paizhuo.sqlite3.gz").write_bytes(gzip.compress(Path(folder, "whole").read_bytes()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
