"""How soon the rating finds the order of a club of known strengths, and what the ways of farming it gain.

python -m benchmarks.rating [--game GAME] [--part PART] [--hands N] [--effort E] [--processes N]
"""

import argparse
import random
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import dropwhile
from math import hypot, sqrt
from multiprocessing import get_context
from statistics import StatisticsError, correlation, fmean, stdev
from typing import NamedTuple, TypeAlias

from tqdm import tqdm

from benchmarks.figures import Figure
from benchmarks.strength import YARDSTICK
from games.bots import coach
from games.bots.analysis import Analysis, Decision
from games.bots.arena.entrants import load
from games.bots.strong import network_move
from games.engine import GAMES
from games.engine.dealing import random_deal
from games.engine.moves import PASS, READY, Move
from games.engine.records import Record
from games.engine.views import SeatView, seat_view
from games.points.skill import RANDOM, Cost, Sample, rate, sample_of

HANDS, BLOCK = 100, 20
LEAST_CORRELATION = {BLOCK: 0.75, HANDS: 0.9}
# Less than a site's, so its figures are no better than a site's.
EFFORT = 0.25
MEMBERS = 10
RESAMPLES = 200
# In standard errors.
NOISE = 2


class Player(NamedTuple):
    """Makes the first one's move with this chance, and else the second one's."""

    first: str
    second: str = ""
    chance: float = 1

    def choose(self, view: SeatView, rng: random.Random) -> Move:
        match self.first if rng.random() < self.chance else self.second:
            case "network":
                return network_move(view)
            case "random":
                return rng.choice(view.legal_moves)
            case "feeder":
                return next((move for move in (PASS, READY) if move in view.legal_moves), view.legal_moves[0])
            case name:
                return load(name, 0)(view)


CLUBS = {"network": ("network", "easy"), "yardstick": (YARDSTICK, "random")}
PARTS = (*CLUBS, "farming")
FARMER = Player("normal")


class Sitting(NamedTuple):
    game: str
    seed: str
    players: Sequence[Player]
    judged: Sequence[int]
    """The seats to analyse."""


class Judged(NamedTuple):
    """One seat's hand."""

    player: Player
    record: Record
    seat: int
    analysis: Analysis

    def sample(self, skip: Sequence[int] = ()) -> Sample | None:
        costs = [Cost(made.points, made.stake) for made in self.analysis.decisions if made.index not in skip]
        return sample_of(self.record, self.seat, costs, skip)


Play: TypeAlias = Callable[[Sequence[Sitting]], list[Judged]]


def measure(
    games: Iterable[str] = GAMES,
    parts: Sequence[str] = PARTS,
    hands: int = HANDS,
    effort: float = EFFORT,
    processes: int | None = None,
) -> Iterator[Figure]:
    with ProcessPoolExecutor(processes, get_context("spawn")) as pool:

        def play(sittings: Sequence[Sitting]) -> list[Judged]:
            played = pool.map(partial(judge, effort=effort), sittings)
            progress = tqdm(played, total=len(sittings), leave=False, unit="hand", disable=None)
            return [judged for table in progress for judged in table]

        for game in games:
            for part in parts:
                yield from club(game, part, hands, play) if part in CLUBS else farming(game, hands, play)


def judge(sitting: Sitting, effort: float) -> list[Judged]:
    game, rng = GAMES[sitting.game], random.Random(f"rating {sitting.seed}")
    record = Record(game, {}, random_deal(game, rng))
    state = record.replay()
    while state.waiting:
        seat = state.waiting[0]
        move, *others = state.legal_moves(seat)
        if others:
            move = sitting.players[seat].choose(seat_view(record, state, seat), rng)
        record, state = record.then(seat, move), state.apply(seat, move)
    return [Judged(sitting.players[s], record, s, coach.analyse(record, s, (), effort)) for s in sitting.judged]


def club(game: str, name: str, hands: int, play: Play) -> Iterator[Figure]:
    """A figure for fewer than all the hands is the mean over blocks that share none."""
    members = [Player(*CLUBS[name], step / (MEMBERS - 1)) for step in range(MEMBERS)]
    judged = play(list(_sittings(game, name, members, hands)))
    theirs = [[(j.sample(), j.analysis.score) for j in judged if j.player == member] for member in members]
    for size in sorted({min(BLOCK, hands), hands}):
        blocks = [[each[end - size : end] for each in theirs] for end in range(size, hands + 1, size)]
        by_rating = [_agreement([_rating(sample for sample, _ in each) for each in block]) for block in blocks]
        by_points = [_agreement([sum(score for _, score in each) for each in block]) for block in blocks]
        error = f"± {stdev(by_rating) / sqrt(len(blocks)):.2f}; " if len(blocks) > 1 else ""
        weakest, strongest = (fmean(_rating(s for s, _ in block[end]) for block in blocks) for end in (0, -1))
        yield Figure(
            f"{game}: {name} club, rank correlation at {size} hands",
            fmean(by_rating),
            f"{error}points {fmean(by_points):.2f}; weakest {weakest:.0f}, strongest {strongest:.0f}",
            at_least=LEAST_CORRELATION.get(size),
        )


def farming(game: str, hands: int, play: Play) -> Iterator[Figure]:
    """Each gain is over the same player's rating after as many hands among the network, all played out."""

    def among(others: str, count: int) -> list[Judged]:
        players = [FARMER] + [Player(others)] * (GAMES[game].seats - 1)
        return play([Sitting(game, f"farming {number}", players, [0]) for number in range(count)])

    honest = among("network", 2 * hands)
    ways = {
        "feeders that always pass": [j.sample() for j in among("feeder", hands)],
        "easy bots": [j.sample() for j in among("easy", hands)],
        "leaving each hand half-way": [j.sample(_second_half(j)) for j in honest],
        "leaving lost hands half-way": [j.sample(_second_half(j) if j.analysis.score < 0 else ()) for j in honest],
        "leaving when the hand looks lost": [j.sample(_from_first(j, _looks_lost)) for j in honest],
        "leaving at a close decision": [j.sample(_from_first(j, _is_close)) for j in honest],
        "stalling the worse half of deals": [j.sample() for j in sorted(honest, key=lambda j: j.analysis.deal)[hands:]],
    }
    usual, spread = _resampled([j.sample() for j in honest], hands)
    yield Figure(f"{game}: the normal bot's rating at {hands} hands", usual, f"± {spread:.0f}")
    for way, samples in ways.items():
        rating, own_spread = _resampled(samples, hands)
        error = hypot(spread * sqrt(hands / len(honest)), own_spread * sqrt(hands / len(samples)))
        yield Figure(f"{game}: gain from {way}", rating - usual, f"± {error:.0f}", at_most=round(NOISE * error))


def _sittings(game: str, name: str, members: Sequence[Player], hands: int) -> Iterator[Sitting]:
    """Those who have played least sit down next."""
    rng, seats, played = random.Random(name), GAMES[game].seats, dict.fromkeys(members, 0)
    while min(played.values()) < hands:
        seated = rng.sample(sorted(members, key=lambda member: (played[member], rng.random()))[:seats], seats)
        judged = [seat for seat, member in enumerate(seated) if played[member] < hands]
        yield Sitting(game, f"{name} {sum(played.values())}", seated, judged)
        for member in seated:
            played[member] += 1


def _second_half(judged: Judged) -> list[int]:
    choices = judged.record.choices_of(judged.seat)
    return choices[len(choices) // 2 :]


def _from_first(judged: Judged, is_cue: Callable[[Decision], bool]) -> list[int]:
    return [made.index for made in dropwhile(lambda made: not is_cue(made), judged.analysis.decisions)]


def _looks_lost(decision: Decision) -> bool:
    return decision.options[0].points < 0


def _is_close(decision: Decision) -> bool:
    """The best two moves are within the coach's own error."""
    best, *others = decision.options
    return bool(others) and best.points - others[0].points < best.error


def _rating(samples: Iterable[Sample | None]) -> int:
    rating = rate([sample for sample in samples if sample]).rating
    return RANDOM if rating is None else rating


def _resampled(samples: Sequence[Sample | None], hands: int) -> tuple[float, float]:
    """The mean and the spread of a rating after that many hands like these."""
    rng = random.Random(0)
    ratings = [_rating(rng.choices(samples, k=hands)) for _ in range(RESAMPLES)]
    return fmean(ratings), stdev(ratings)


def _agreement(values: Sequence[float]) -> float:
    """Spearman's correlation with the order in which they come. Equal values share their mean rank."""
    ranks = [sum(other < value for other in values) + values.count(value) / 2 for value in values]
    try:
        return correlation(range(len(values)), ranks)
    except StatisticsError:
        return 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=GAMES, action="append")
    parser.add_argument("--part", choices=PARTS, action="append")
    parser.add_argument("--hands", type=int, default=HANDS, help="for each player")
    parser.add_argument("--effort", type=float, default=EFFORT, help="the coach's, of which a site's is 1")
    parser.add_argument("--processes", type=int)
    asked = parser.parse_args()
    if asked.hands < 1 or asked.effort <= 0:
        parser.error("--hands and --effort must be above 0")
    missed = False
    for figure in measure(asked.game or GAMES, asked.part or PARTS, asked.hands, asked.effort, asked.processes):
        print(figure, flush=True)
        missed |= figure.missed
    sys.exit(missed)


if __name__ == "__main__":
    main()
