"""Each level's gain a hand, among yardsticks under the default rules and among normal bots under house rules.

python -m benchmarks.strength [--game GAME] [--deals N] [--processes N]
"""

import argparse

from tqdm import tqdm

from games.bots import LEVELS
from games.bots.arena import Match, as_table
from games.engine import GAMES
from games.engine.big_two.rules import PRESETS
from games.engine.game import Rules

YARDSTICK = "benchmarks.yardstick:choose"
# Kept for this benchmark: tune on any other.
SEED = 2718

ROWS: list[tuple[str, Rules, str]] = [
    ("big_two", {}, YARDSTICK),
    *(("big_two", rules, "normal") for rules in PRESETS.values()),
    ("red_ten", {}, YARDSTICK),
    ("red_ten", {"runs": "singles_and_pairs", "bombs": True}, "normal"),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--processes", type=int)
    options = parser.parse_args()
    deals = options.deals
    for game, rules, field in ROWS:
        if options.game in (None, game):
            match = Match(game, rules, LEVELS, field, SEED)
            played = match.play(deals, options.processes)
            results = match.results(tqdm(played, game, deals, leave=False, unit="deal", disable=None))
            print(f"{game} {dict(rules)}: {deals} deals among {field}\n{as_table(results)}\n", flush=True)


if __name__ == "__main__":
    main()
