"""Play over real HTTP."""

import threading
from concurrent.futures import ThreadPoolExecutor

from games.engine import GAMES
from tests.support.services import PATIENCE, eventually

HOLD_SECONDS = 60
# An answer by then was woken, and did not just run out of time.
WELL_WITHIN_THE_HOLD = 45


def ok(response):
    assert response.is_success, response.text
    return response.json()


def open_table(players, game="big_two", **options):
    """The path of a table whose first hand is in play. Bots take the seats that `players` leave."""
    bots = GAMES[game].seats - len(players)
    view = ok(players[0].post("tables/", json={"game": game, "hands": 1, "bots": bots, "bot_level": "easy", **options}))
    path = f"tables/{view['id']}/"
    for player in players[1:]:
        view = ok(player.post(f"{path}join/", json={"invite": view["invite"]}))
    # Four tens win a hand at the deal, once in about 220 hands of Red Ten.
    return open_table(players, game, **options) if view["results"] else path


def whoever_is_waited_for(players, path):
    def find():
        views = ((player, ok(player.get(path))) for player in players)
        return next(((player, view) for player, view in views if view["hand"]["legal_moves"]), None)

    return eventually(find)


def move(player, path, view):
    return ok(player.post(f"{path}moves/", json={"turn": view["hand"]["turn"], **view["hand"]["legal_moves"][-1]}))


def play_out(player, path, until=lambda view: view["status"] == "finished"):
    """Plays the one person's seat, and returns the last view."""
    view = ok(player.get(path))
    while not until(view):
        if view["hand"]["legal_moves"]:
            view = move(player, path, view)
        else:
            version = view["version"]
            view = ok(player.get(path, params={"after": version, "wait": HOLD_SECONDS}))
            assert view["version"] > version, "No bot has moved for a minute"
    return view


def wait_for_change(player, path, view):
    """The future answer to a request that the server has by now. It is held for longer than a test waits for it."""
    sent, thread = threading.Event(), ThreadPoolExecutor(1)

    def trace(event, details):
        if event == "http11.send_request_body.complete":
            sent.set()

    query = {"after": view["version"], "wait": HOLD_SECONDS}
    answer = thread.submit(lambda: ok(player.get(path, params=query, extensions={"trace": trace})))
    thread.shutdown(wait=False)
    assert sent.wait(PATIENCE)
    ok(player.get(path))  # The server reads requests in the order that they arrive.
    return answer
