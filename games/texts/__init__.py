"""The games in words, in the reader's language."""

from games.texts.cards import card_name, combination_name, in_order, play_name
from games.texts.games import game_name, level_name, option_texts, preset_name, role_name, score_lines
from games.texts.refusals import refusal_detail

__all__ = [
    "card_name",
    "combination_name",
    "game_name",
    "in_order",
    "level_name",
    "option_texts",
    "play_name",
    "preset_name",
    "refusal_detail",
    "role_name",
    "score_lines",
]
