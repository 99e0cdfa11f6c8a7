"""Each level's gain a hand among yardsticks, among easy bots and among normal bots.

python -m benchmarks.strength [--game GAME] [--deals N] [--processes N]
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
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--processes", type=int)
    options = parser.parse_args()
    deals = options.deals
    for field in (YARDSTICK, "easy", "normal"):
        for game in [options.game] if options.game else GAMES:
            match = Match(game, {}, LEVELS, field, SEED)
            played = match.play(deals, options.processes)
            results = match.results(tqdm(played, game, deals, leave=False, unit="deal", disable=None))
            print(f"{game}: {deals} deals among {field}\n{as_table(results)}\n", flush=True)


if __name__ == "__main__":
    main()
