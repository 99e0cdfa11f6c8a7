import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect
from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.support.at_table import card, open_panel, play, sit_down
from tests.support.services import eventually

WITHOUT_DIALOG = """
for (const name of ["open", "show", "showModal", "close", "returnValue"]) delete HTMLDialogElement.prototype[name];
"""
CORNER = """card => {
    const [rank, suit] = [card.querySelector("b").getBoundingClientRect(), getComputedStyle(card, "::before")];
    return [card.offsetWidth, rank.height, parseFloat(suit.top), parseFloat(suit.height)];
}"""


def test_the_table_works_without_dialog_and_with_zoomed_text(server, new_phone):
    (mei,) = sit_down(server, new_phone, "big_two", ["Mei", "Bo"], present=["Mei"])
    mei.add_init_script(WITHOUT_DIALOG)
    mei.reload()
    open_panel(mei, "menu").get_by_label("Confirm each move").check()
    mei.touchscreen.tap(180, 10)
    expect(mei.locator("#panel")).to_be_hidden()
    play(mei, "3D")
    expect(mei.locator("#question")).to_be_in_viewport(ratio=1)
    mei.locator("#question-yes").tap()
    expect(mei.locator("#prompt")).to_have_text("Waiting for Bo.")

    face = card(mei, "2S").locator(".card")
    corner = face.evaluate(CORNER)
    mei.evaluate("document.documentElement.style.textSizeAdjust = '130%'")
    expect(mei.locator("html")).to_have_css("--text-zoom", "1.3")
    assert face.evaluate(CORNER) == pytest.approx(corner, abs=1)

    mei.add_init_script("delete String.prototype.replaceAll")
    mei.goto(server.url + "/lobby/")
    expect(mei.get_by_role("alert")).to_contain_text("This browser is too old")


@pytest.fixture
def display():
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not on PATH")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def webkit(display, tmp_path):
    driver = shutil.which("WebKitWebDriver")
    programs = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    if not (driver and programs):
        pytest.skip("needs WebKit: install webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(programs[-1])
    options.add_argument("--automation")
    environment = os.environ | {"DISPLAY": display, "HOME": str(tmp_path), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    browser = webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=environment))
    yield browser
    browser.quit()


def test_a_hand_is_played_in_webkit(server, webkit):
    call = "from tests.support.at_table import prepare; prepare('big_two', ['Mei'], hands=1)"
    table_id, (session,) = json.loads(server.shell(call))
    webkit.get(server.url + "/offline/")
    for name, value in {"sessionid": session, "pace": "instant", "sound": "off"}.items():
        webkit.add_cookie({"name": name, "value": value})
    webkit.get(f"{server.url}/tables/{table_id}/")

    def asked():
        return webkit.execute_script(
            """if (document.querySelector("#news[open]")) return "news";
            if (document.querySelector("#question[open]")) return "question-yes";
            if (document.querySelector(".settling") || !document.querySelector("[data-mode=play]")) return null;
            return ["play", "hint", "pass"].find((id) => document.querySelector(`#${id}[aria-disabled=false]`));"""
        )

    tapped = set()
    while (button := eventually(asked)) != "news":
        webkit.find_element(By.ID, button).click()
        tapped.add(button)
    assert {"hint", "play"} <= tapped
    assert len(webkit.find_elements(By.CSS_SELECTOR, "#news .outcomes .card")) == 52
    webkit.find_element(By.ID, "news-close").click()
    assert eventually(lambda: webkit.find_element(By.ID, "rematch").is_displayed())
