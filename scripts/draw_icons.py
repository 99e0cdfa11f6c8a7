"""Draws the app's PNG icons and the link preview from the logo. Needs Chromium and a Chinese font."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).resolve().parent.parent / "games" / "static"
LOGO = (STATIC / "img" / "logo.svg").read_text()
STYLES = "".join((STATIC / "css" / name).read_text() for name in ("tokens.css", "base.css"))
CENTRED = "body { flex-direction: row; align-items: center; justify-content: center; gap: 30px }"

# The logo stays within the circle that a phone may crop an icon to.
ICON = f"<style>svg {{ width: 74vw }}</style>{LOGO}"
PREVIEW = f"""
<style>
  body {{ box-shadow: inset 0 0 0 18px var(--felt-deep), inset 0 0 0 22px var(--brass) }}
  svg {{ width: 400px }}
  h1 {{ font-size: 92px }}
  p {{ margin-top: 14px; font: 52px var(--font-display) }}
  span {{ color: var(--brass) }}
</style>
{LOGO}
<div><h1>Paizhuo <span>牌桌</span></h1><p>Big Two <span>锄大地</span></p><p>Red Ten <span>红十</span></p></div>
"""
PICTURES = {"icon-192": (ICON, 192, 192), "icon-512": (ICON, 512, 512), "preview": (PREVIEW, 1200, 630)}


def main() -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (body, width, height) in PICTURES.items():
            page.set_viewport_size({"width": width, "height": height})
            # A flat ground keeps the files small.
            flat = "body.felt { background: var(--felt) }"
            page.set_content(f"<!doctype html><style>{STYLES}{CENTRED}{flat}</style><body class=felt>{body}")
            page.screenshot(path=STATIC / "img" / f"{name}.png")


if __name__ == "__main__":
    main()
