"""What each move gains over the network's favourite, from the network's opinion and then from rollouts. In stakes."""

import numpy as np

from games.bots.simulator.arrays import Floats, Indexes

# Before any rollout, by how far a move's preference is below the favourite's: its likely loss, and the doubt in that.
# These are rounded from long rollouts of a few hundred moves.
_DISLIKES = (0, 2, 5, 11, 20, 40)
_LOSSES = (0, 0.005, 0.035, 0.1, 0.2, 0.35)
_DOUBTS = (0.045, 0.045, 0.05, 0.075, 0.1, 0.16)
# The critic's own misjudgement is about as large as the noise of so many rollouts, and more don't shrink it.
_CRITIC_AS_ROLLOUTS = 300
# A few rollouts that happen to agree prove little, so a spread like this counts as one more.
_USUAL_SPREAD = 0.3


class Estimates:
    def __init__(self, preferences: Floats) -> None:
        self.favourite = int(preferences.argmax())
        dislikes = preferences.max() - preferences
        self._prior, self._doubt = -np.interp(dislikes, _DISLIKES, _LOSSES), np.interp(dislikes, _DISLIKES, _DOUBTS)
        self._scores = np.zeros(0)
        self._moments = np.zeros((3, len(preferences)))
        self.gains, self.errors = self._prior, self._doubt

    @property
    def base(self) -> tuple[float, float]:
        """The favourite's own worth, and its error."""
        scores = self._scores
        return float(scores.mean()), float(scores.std() / np.sqrt(len(scores)))

    def add(self, moves: Indexes, guesses: Indexes, scores: Floats) -> None:
        """Updates a normal prior by the paired means. The favourite was played out on every guess, in order."""
        favourites = scores[moves == self.favourite]
        self._scores = np.append(self._scores, favourites)
        gains = scores - favourites[guesses]
        self._moments += [np.bincount(moves, gains**power, len(self.gains)) for power in range(3)]
        counts, sums, squares = self._moments
        means = sums / counts
        noise = (squares - sums * means + _USUAL_SPREAD**2) / counts * (1 / counts + 1 / _CRITIC_AS_ROLLOUTS)
        # A blunder can cost far more than a normal prior allows, so a loss well beyond it widens the doubt.
        doubt = self._doubt + np.maximum(self._prior - means - 3 * np.sqrt(self._doubt**2 + noise), 0)
        trust = doubt**2 / (doubt**2 + noise)
        self.gains, self.errors = self._prior + trust * (means - self._prior), np.sqrt(trust * noise)
        self.errors[self.favourite] = 0

    def contenders(self, most: int) -> list[int]:
        """The likeliest to be best, of those within two errors of it."""
        hopes = self.gains + self.errors
        hopes[self.favourite] = np.inf
        likeliest = np.argsort(-hopes, kind="stable")[:most].tolist()
        return [move for move in likeliest if hopes[move] + self.errors[move] >= self.gains.max()]
