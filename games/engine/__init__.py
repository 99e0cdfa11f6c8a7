"""The rules of play, as pure functions of immutable states. Standard library only."""

from games.engine.big_two import BIG_TWO
from games.engine.game import Game
from games.engine.red_ten import RED_TEN

GAMES: dict[str, Game] = {game.name: game for game in (BIG_TWO, RED_TEN)}
