"""Each level's gain a hand among yardsticks, among easy bots and among normal bots.

python -m benchmarks.strength [--deals N]
"""

import argparse

from tqdm import tqdm

from games.bots import LEVELS
from games.bots.arena import Match, as_table
from games.engine import GAMES

YARDSTICK = "benchmarks.yardstick:choose"
# Kept for this benchmark: tune on any other.
SEED = 2718


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    deals = parser.parse_args().deals
    for field in (YARDSTICK, "easy", "normal"):
        for game in GAMES:
            match = Match(game, {}, LEVELS, field, SEED)
            results = match.results(tqdm(match.play(deals), game, deals, leave=False, unit="deal", disable=None))
            print(f"{game}: {deals} deals among {field}\n{as_table(results)}\n", flush=True)


if __name__ == "__main__":
    main()
