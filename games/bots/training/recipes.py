"""Everything that decides what training makes. It is stored with the weights."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    rounds: int
    seed: int = 0
    hands: tuple[int, int, int] = (1152, 512, 384)
    """In a round: under the default rules, under a preset, and under random house rules."""
    random_rules: int = 16
    """How many sets of them are in use at once."""
    situation: tuple[int, ...] = (128,)
    """The widths of each network's hidden layers."""
    policy: tuple[int, ...] = (80, 40)
    critic: tuple[int, ...] = (192, 96)
    belief: tuple[int, ...] = (48, 24)
    batches: int = 48
    learning_rate: float = 1e-3
    """At first. It falls to nothing."""
    entropy: tuple[float, float] = (0.06, 0.015)
    """Its weight at first and at last."""
    clip: float = 0.2
    trace_decay: float = 0.85
    """The λ of generalised advantage estimation, from one choice of any seat to the next."""
    decoys: int = 5
    """How many wrong guesses the belief network must tell each real deal from."""


RECIPES = {"big_two": Recipe(rounds=1300), "red_ten": Recipe(rounds=380)}
