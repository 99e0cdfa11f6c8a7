"""Outside bots for the arena."""


def last_legal_move(view):
    assert view["seat"] in view["hand"]["waiting"]
    assert len(view["hand"]["cards"]) == view["hand"]["counts"][view["seat"]]
    return view["hand"]["legal_moves"][-1]


def cheats(view):
    return {"action": "play", "cards": ["3D", "2S"]}


def misspells(view):
    return {"action": "play", "cards": ["3D", "1X"]}


def babbles(view):
    return "pass"


def fails(view):
    return view["deal"]


def quits(view):
    raise SystemExit(0)
