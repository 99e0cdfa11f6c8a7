import shutil

from playwright.sync_api import Page, ViewportSize

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
PHONE: ViewportSize = {"width": 360, "height": 740}


def sit_down(page: Page, level: str) -> None:
    """From the front page to a table of Big Two against bots, as a stranger goes."""
    page.goto("/")
    page.get_by_label("Your name").fill("Player")
    page.locator(f"[name=bot_level][value={level}]").check()
    with page.expect_navigation():
        page.get_by_role("button", name="Big Two").click()
