"""`make bench`: every measure, or those that are named. It exits 1 if a target is missed."""

import argparse
import sys
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks import days, engine, frames, rating, solo, waits
from benchmarks.figures import Figure
from benchmarks.rig.backing import can_run_services
from benchmarks.rig.browser import CHROMIUM
from benchmarks.speed import run as speed
from benchmarks.speed import seating

PARTS: dict[str, Callable[[], Iterator[Figure]]] = {
    "engine": engine.measure,
    "waits": waits.measure,
    "days": days.measure,
    "rating": rating.measure,
    "embedded": partial(speed.measure, with_services=False),
    "services": partial(speed.measure, with_services=True),
    "seating": seating.measure,
    "solo": solo.measure,
    "frames": frames.measure,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
chosen = parser.parse_args().parts or list(PARTS)
if unknown := set(chosen) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")

missed = False
for part in chosen:
    print(f"\n{part}", flush=True)
    if part == "services" and not can_run_services():
        print("  skipped: needs PostgreSQL's and Redis's server programs")
        continue
    if part in ("solo", "frames") and not CHROMIUM:
        print("  skipped: needs Chromium")
        continue
    for figure in PARTS[part]():
        print(f"  {figure}", flush=True)
        missed |= figure.missed
sys.exit(missed)
