"""How long a hand of Big Two against bots takes in Chromium, for a player who takes no time to think."""

import tempfile
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.figures import Figure
from benchmarks.rig.browser import CHROMIUM, PHONE, sit_down
from benchmarks.rig.site import Site

TABLES = 3
LEVELS = ("normal", "strong")

# Runs in the page, so that Playwright's round trips are not timed. It resolves when the result covers the felt.
PLAY_A_HAND = """() => new Promise((resolve) => {
    const $ = (selector) => document.querySelector(selector);
    const [began, inSight] = [performance.now(), {}];
    let [lookedAt, onTheFelt] = [began, []];
    const timer = setInterval(() => {
        const now = performance.now();
        for (const card of onTheFelt) inSight[card] = (inSight[card] ?? 0) + now - lookedAt;
        lookedAt = now;
        onTheFelt = new Set([...document.querySelectorAll(".cloth [data-card]")].map((card) => card.dataset.card));
        if ($("#news").open) {
            clearInterval(timer);
            resolve([now - began, inSight]);
        } else if (!$(".settling") && $("#hint[aria-disabled=false]")) {
            $("#hint").click();
            $("#play").click();
        }
    }, 20);
})"""


class Played(NamedTuple):
    seconds: float
    moves: int
    seconds_in_sight: list[float]
    """For each play."""


def measure(tables: int = TABLES) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(Path(folder))
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        with site.running(site.server()):
            for level in LEVELS:
                hands: list[Played] = []
                for _ in range(tables):
                    with browser.new_context(base_url=site.url, viewport=PHONE, is_mobile=True) as context:
                        hands += _play_table(context.new_page(), level)
                yield from _figures(level, hands)


def _play_table(page: Page, level: str) -> Iterator[Played]:
    sit_down(page, level)
    route = page.url.replace("/tables/", "/api/v1/tables/")
    for number in range(1, page.request.get(route).json()["hands"] + 1):
        milliseconds, in_sight = page.evaluate(PLAY_A_HAND)
        moves = page.request.get(f"{route}hands/{number}/").json()["moves"]
        plays = [move["cards"] for move in moves if move["action"] == "play"]
        seen = [min(in_sight.get(card, 0) for card in cards) / 1000 for cards in plays]
        yield Played(milliseconds / 1000, len(moves), seen)
        page.locator("#news-close").click()


def _figures(level: str, hands: list[Played]) -> Iterator[Figure]:
    seconds = [hand.seconds for hand in hands]
    error, moves = stdev(seconds) / sqrt(len(hands)), fmean(hand.moves for hand in hands)
    detail = f"± {error:.2f}, in {len(hands)} hands of {moves:.0f} moves"
    yield Figure(f"{level} bots: seconds a hand", fmean(seconds), detail, at_most=15)
    seen = [each for hand in hands for each in hand.seconds_in_sight]
    yield Figure(f"{level} bots: fewest seconds that a play is in sight", min(seen), f"of {len(seen)}", at_least=0.4)
