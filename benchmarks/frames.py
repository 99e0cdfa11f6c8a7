"""How smooth the table is in Chromium, at a phone's size and with the processor slowed four times."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.figures import Figure
from benchmarks.rig.browser import CHROMIUM, PHONE, sit_down
from benchmarks.rig.site import Site

SLOWDOWN = 4
# Three frames at 60 a second: a longer gap is seen as a stutter.
STUTTER_MS = 51
SCENES = {"moments": "the six moments", "hand": "a hand of Big Two"}


def watch(page: Page) -> Iterator[Figure]:
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

    def spent() -> dict[str, float]:
        return {metric["name"]: metric["value"] for metric in tools.send("Performance.getMetrics")["metrics"]}

    for scene, what in SCENES.items():
        before = spent()
        seen = page.evaluate(Path(__file__).with_suffix(".js").read_text(), scene)
        used = {name: value - before[name] for name, value in spent().items()}
        gaps = seen["gaps"]
        seconds, stutters = sum(gaps) / 1000, sum(gap > STUTTER_MS for gap in gaps)
        yield Figure(f"{what}: frames a second", len(gaps) / seconds, f"over {seconds:.1f} s", at_least=50)
        yield Figure(
            "  % of frames that stutter", 100 * stutters / len(gaps), f"at worst {max(gaps):.0f} ms", at_most=5
        )
        work = f"{used['LayoutCount']:.0f} layouts for {seen['drawn']} redraws and {len(gaps)} frames"
        yield Figure("  ms of the page's thread for each 60th of a second", used["TaskDuration"] / seconds / 0.06, work)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(Path(folder, "site"))
        with site.running(site.server()), playwright.chromium.launch(executable_path=CHROMIUM) as browser:
            page = browser.new_page(base_url=site.url, viewport=PHONE, is_mobile=True)
            sit_down(page, "normal")
            page.locator("[data-mode=play]").wait_for()
            # These close any recap, and allow sound.
            page.keyboard.press("Escape")
            page.locator("#sort").click()
            yield from watch(page)
