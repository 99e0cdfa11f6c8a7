"""Who may enter the arena: a level by its name, or an outside bot as `module:function`."""

import pkgutil
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from games.bots import LEVELS, choose
from games.engine.cards import read_cards
from games.engine.errors import Malformed, quoted
from games.engine.moves import Action, Move
from games.engine.views import SeatView

Player: TypeAlias = Callable[[SeatView], Move]


class BadEntrant(Exception):
    """An entrant that can't be loaded, fails, or makes an illegal move. The message says which."""


def load(name: str, seed: int) -> Player:
    if name in LEVELS:
        return partial(choose, level=name, seed=seed)
    if ":" not in name:
        raise BadEntrant(f"{quoted(name)} is neither a level ({', '.join(LEVELS)}) nor a module:function")
    try:
        function = pkgutil.resolve_name(name)
    except ModuleNotFoundError as error:
        raise BadEntrant(f"cannot load {name}: {error}. Is its folder in PYTHONPATH?") from error
    except (Exception, SystemExit) as error:
        raise BadEntrant(f"cannot load {name}: {error!r}") from error
    if not callable(function):
        raise BadEntrant(f"cannot load {name}: it is not a function")
    return partial(_ask, name, function)


def api_view(view: SeatView) -> dict[str, Any]:
    """The part of the REST view that bears on play, for a table of one hand with no clock."""
    turn = sum(move.action in (Action.PLAY, Action.PASS) for _, move in view.moves)
    return {
        "id": "arena",
        "game": view.game.name,
        "rules": dict(view.rules),
        "hands": 1,
        "turn_seconds": None,
        "invite": None,
        "status": "playing",
        "version": turn,
        "seat": view.seat,
        "seats": [{"name": f"Seat {seat}", "bot": True, "total": 0} for seat in range(view.game.seats)],
        "results": [],
        "hand": {"number": 1, "turn": turn, "due_at": None, "leader": view.leader, **view.as_json()},
    }


def _ask(name: str, function: Callable[[dict[str, Any]], Any], view: SeatView) -> Move:
    try:
        answer = function(api_view(view))
    except (Exception, SystemExit) as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        raise BadEntrant(f"{name} failed: {error!r} in {place.filename}, line {place.lineno}") from error
    try:
        move = Move(Action(answer["action"]), read_cards(answer.get("cards") or []))
    except Malformed as error:
        raise BadEntrant(f"{name} answered with bad cards: {error}") from error
    except (ValueError, LookupError, TypeError) as error:
        raise BadEntrant(f"{name} answered {quoted(answer)}, which is not a move") from error
    if move not in view.legal_moves:
        spelt = " ".join([move.action, *(answer.get("cards") or [])])
        raise BadEntrant(f"{name} answered {spelt}, which is not one of its legal moves")
    return move
