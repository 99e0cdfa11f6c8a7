"""The arrays that the simulator is made of. The last axis always runs over tables, or over their moves."""

from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
CardSets: TypeAlias = NDArray[np.int64]
Indexes: TypeAlias = NDArray[np.intp]
Bytes: TypeAlias = NDArray[np.uint8]
Floats: TypeAlias = NDArray[np.floating[Any]]


class Runs(NamedTuple):
    """Lists of different lengths, laid end to end."""

    lengths: Indexes
    starts: Indexes
    owners: Indexes
    """For each item, the list that it is in."""

    @classmethod
    def of(cls, lengths: Indexes) -> Self:
        return cls(lengths, lengths.cumsum() - lengths, np.arange(len(lengths)).repeat(lengths))

    def take(self, lists: Indexes) -> tuple[Self, Indexes]:
        """Some of the lists, and where their items are among these."""
        taken = self.of(self.lengths[lists])
        return taken, (self.starts[lists] - taken.starts).repeat(taken.lengths) + np.arange(len(taken.owners))

    def argmax(self, items: Array) -> Indexes:
        """Where each list's first greatest item is. No list may be empty."""
        greatest = np.flatnonzero(items == np.maximum.reduceat(items, self.starts).repeat(self.lengths))
        return greatest[greatest.searchsorted(self.starts)]


def stack(*blocks: Array) -> Bytes:
    """One row for each number that the blocks have for a table. All are whole numbers from 0 to 255."""
    rows = [block.reshape(-1, block.shape[-1]) for block in blocks]
    return np.concatenate(rows, dtype=np.uint8, casting="unsafe")
