"""Takes the README's pictures of a real site: python -m scripts.take_screenshots. Needs Chromium and a Chinese font."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.rig.browser import CHROMIUM, PHONE
from benchmarks.rig.site import ROOT, Client, Site
from games.engine import GAMES

PICTURES = ROOT / "docs" / "screenshots"
SCREEN: dict[str, Any] = {"viewport": PHONE, "device_scale_factor": 1.5, "has_touch": True}


def open_phone(browser: Browser, site: Site, **options: Any) -> Page:
    return browser.new_page(base_url=site.url, is_mobile=True, reduced_motion="reduce", **SCREEN, **options)


def sit_down(page: Page, site: Site, game: str, name: str, language: str) -> tuple[Client, str]:
    """Signs the page in as a new player, at a table against bots."""
    player = site.sign_up()
    profile = {"name": name, "face": "bob", "language": language, "link_saved": True, "pass_if_forced": False}
    player.expect("PATCH", "me/", profile)
    options = {"game": game, "bots": GAMES[game].seats - 1, "bot_level": "strong", "hands": 16}
    table = player.expect("POST", "tables/", options).json["id"]
    page.goto(player.expect("GET", "me/link/").json["link"])
    with page.expect_navigation():
        page.locator("main form button").first.click()
    return player, f"tables/{table}/"


def play_until(player: Client, path: str, enough: Callable[[dict[str, Any]], bool]) -> None:
    view = player.expect("GET", path).json
    while not enough(view):
        if view["status"] == "finished":
            raise SystemExit("No deal gave a good picture. Run this again.")
        if moves := view["hand"]["legal_moves"]:
            longest = max(moves, key=lambda move: len(move.get("cards", [])))
            player.expect("POST", f"{path}moves/", {"turn": view["hand"]["turn"], **longest})
        view = player.expect("GET", f"{path}?after={view['version']}&wait=25").json


def has_a_play_to_answer(view: dict[str, Any]) -> bool:
    """One of several cards, while my hand is still worth a picture."""
    hand = view["hand"]
    to_beat = hand["to_beat"]["cards"] if hand["to_beat"] else []
    return len(hand["legal_moves"]) > 1 and len(to_beat) > 1 and len(hand["cards"]) > 6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(Path(folder, "site"))
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        with site.running(site.server()):
            page = open_phone(browser, site)
            page.goto("/")
            page.screenshot(path=PICTURES / "welcome.png")
            for game, name, language, theme in [("red_ten", "我", "zh-hans", "dark"), ("big_two", "Me", "en", "light")]:
                page = open_phone(browser, site, color_scheme=theme)
                player, path = sit_down(page, site, game, name, language)
                play_until(player, path, has_a_play_to_answer)
                page.goto(f"/{path}")
                page.keyboard.press("Escape")
                page.locator("#hint").tap()
                page.locator("#play[aria-disabled=false]").wait_for()
                page.screenshot(path=PICTURES / f"{game}.png", animations="disabled")
            page.goto("/")
            ended = len(player.expect("GET", path).json["results"])
            player.expect("PATCH", f"{path}notebook/", {"seen_results": ended})
            play_until(player, path, lambda view: len(view["results"]) > ended)
            player.expect("POST", f"{path}hands/{ended + 1}/review/")
            page.goto(f"/{path}")
            page.locator("#news[open] .coach-says strong").wait_for()
            page.screenshot(path=PICTURES / "result.png", animations="disabled")


if __name__ == "__main__":
    main()
