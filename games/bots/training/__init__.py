"""Teaching the strong bot by self-play. Copies of it learn side by side, and are averaged every few rounds."""

import gc
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from math import ceil
from multiprocessing import get_context
from statistics import fmean
from typing import NamedTuple

from games.bots.strong.network import Policy
from games.bots.training.trainer import Trainer

COPIES = 4
ROUNDS_APART = 3
ROUNDS_A_STAGE = COPIES * ROUNDS_APART

_AVERAGED_STAGES = 5
# The hands in play make no cycles, and searching them for some slows the training.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


class Stage(NamedTuple):
    policy: Policy
    """A running average of the latest stages, which plays better than any one of them."""
    sparring_score: float


def count_stages(rounds: int) -> int:
    return ceil(rounds / ROUNDS_A_STAGE)


def train(first: Trainer, stages: int, processes: int | None = None) -> Iterator[Stage]:
    trainers = [deepcopy(first) for _ in range(COPIES)]
    for trainer in trainers:
        trainer.reseed(first.dealer.getrandbits(64))
    policy = deepcopy(first.learner)
    with ProcessPoolExecutor(
        processes, get_context("spawn"), gc.set_threshold, (_OBJECTS_BETWEEN_COLLECTIONS,)
    ) as pool:
        for stage in range(stages):
            learnt = list(pool.map(partial(_train_apart, progress=stage / stages), trainers))
            trainers = [trainer for trainer, _ in learnt]
            _average(trainers)
            for average, matrix in zip(policy.matrices, trainers[0].learner.matrices, strict=True):
                average += (matrix - average) / min(stage + 1, _AVERAGED_STAGES)
            yield Stage(policy, fmean(score for _, score in learnt))


def _train_apart(trainer: Trainer, progress: float) -> tuple[Trainer, float]:
    return trainer, fmean(trainer.train_round(progress) for _ in range(ROUNDS_APART))


def _average(trainers: list[Trainer]) -> None:
    for copies in zip(*(trainer.matrices for trainer in trainers), strict=True):
        mean = sum(copies) / len(copies)
        for matrix in copies:
            matrix[:] = mean
