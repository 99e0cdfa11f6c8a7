"""Input that is malformed and a move that is illegal are different errors."""

import reprlib
from enum import StrEnum

_BRIEF = reprlib.Repr()
_BRIEF.maxlevel = 1


class Malformed(ValueError):
    """The input is no card, rule, move or record. The message names the cause."""


class Refusal(StrEnum):
    """Why a move is illegal. A move that breaks several rules gets the first."""

    HAND_OVER = "hand_over"
    WRONG_PHASE = "wrong_phase"
    NOT_YOUR_TURN = "not_your_turn"
    NO_RED_TEN = "no_red_ten"
    MUST_LEAD = "must_lead"
    NOT_HELD = "not_held"
    NOT_A_COMBINATION = "not_a_combination"
    MUST_INCLUDE_OPENER = "must_include_opener"
    DOES_NOT_BEAT = "does_not_beat"
    MUST_PLAY_HIGHEST = "must_play_highest"


class IllegalMove(Exception):
    def __init__(self, code: Refusal) -> None:
        super().__init__(code)
        self.code = code


def quoted(value: object) -> str:
    """Someone's input, cut short enough to stand in a message."""
    return _BRIEF.repr(value)
