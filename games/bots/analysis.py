"""What the coach makes of one seat's hand. All worths are that seat's points."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine.moves import Move


class Option(NamedTuple):
    move: Move
    points: float
    """The score to expect after it."""
    error: float


@dataclass(frozen=True)
class Decision:
    """A turn with more than one legal move, judged on what the seat could see then."""

    index: int
    """Of the move in the record, from 0."""
    played: Move
    better: Move
    """The played move itself, unless another was found to score more."""
    points: float
    """How much more the better move scores on average."""
    is_mistake: bool
    """Whether that cost is clear of the noise."""
    options: tuple[Option, ...]
    """The best few and the played one, best first."""
    stake: float
    """The mean cost of all the legal moves: what a random one would have lost."""


@dataclass(frozen=True)
class Analysis:
    score: int
    deal: float
    """What the cards were worth in good hands, before any move."""
    decisions: tuple[Decision, ...]
