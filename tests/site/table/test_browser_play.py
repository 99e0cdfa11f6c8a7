import pytest
from playwright.sync_api import expect

from tests.support.at_table import (
    assert_fits_the_screen,
    card,
    expect_turn,
    open_panel,
    pick,
    picked,
    play,
    play_to_the_result,
    sit_down,
    stop_the_clock,
)
from tests.support.browser import assert_accessible


@pytest.mark.parametrize(("game", "theme"), [("big_two", "light"), ("red_ten", "dark")])
def test_people_play_a_table_to_its_end_and_meet_at_a_rematch(server, new_phone, game, theme):
    pages = sit_down(server, new_phone, game, ["Mei", "Bo", "阿嬷"], hands=1, context={"color_scheme": theme})
    assert_fits_the_screen(pages[0])
    assert_accessible(pages[0])

    play_to_the_result(pages)
    assert pages[0].locator("#news .outcomes .card").count() == {"big_two": 52, "red_ten": 50}[game]
    assert_accessible(pages[0])
    copy = pages[0].locator("#news [data-copy]")
    for part in (pages[0].locator("#news .coach-card"), copy):
        expect(part).to_be_in_viewport(ratio=0.95)
    copy.tap()
    expect(pages[0].locator("#news").get_by_text("Copied.")).to_be_visible()
    for page in pages:
        page.locator("#news-close").tap()
        expect(page.locator(".totals-chart")).to_be_visible()
    assert_accessible(pages[0])

    finished = pages[0].url
    for page, offer in zip(pages, ["Rematch", "Join the rematch", "Join the rematch"], strict=True):
        expect(page.locator("#rematch")).to_contain_text(offer)
        with page.expect_navigation():
            page.locator("#rematch").tap()
    assert len({page.url for page in pages} - {finished}) == 1
    expect(pages[0].locator(".gathering")).to_be_hidden()


def test_a_hand_by_keyboard_is_read_aloud(server, new_phone):
    desktop = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False, "has_touch": False}
    (page,) = sit_down(server, new_phone, "big_two", ["Mei"], hands=1, context=desktop)
    for _tab in range(12):
        if page.locator("#hand :focus").count():
            break
        page.keyboard.press("Tab")
    for key in ("Space", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="3 of clubs", pressed=True)).to_be_focused()
    open_panel(page, "players")
    page.keyboard.press("s")
    expect(page.locator("#sort")).to_have_text("By suit")
    page.keyboard.press("p")
    expect(page.locator("#spoken")).to_contain_text("You: Pair of 3s.")

    def move_by_keys(page):
        for key in "hp" if page.locator("#hint").is_enabled() else "x":
            page.keyboard.press(key)

    play_to_the_result([page], move_by_keys)
    page.keyboard.press("Escape")
    expect(page.locator("#news")).to_be_hidden()


def test_selecting_sorting_and_what_the_button_says(server, new_phone):
    mei, bo = sit_down(server, new_phone, "big_two", ["Mei", "Bo"])
    first, last = (card(mei, name).bounding_box() for name in ("3C", "7C"))
    mei.mouse.move(first["x"] + 10, first["y"] + 20)
    mei.mouse.down()
    mei.mouse.move(last["x"] + 10, last["y"] + 20, steps=3)
    mei.mouse.up()
    assert picked(mei) == ["3C", "4H", "5S", "6D", "7C"]
    expect(mei.locator("#play")).to_contain_text("must include the 3♦")

    mei.locator("#sort").tap()
    expect(mei.locator("#sort")).to_have_text("By suit")
    assert [button.get_attribute("value") for button in mei.locator("#hand button").all()[:3]] == ["3D", "6D", "9D"]
    mei.reload()
    pick(mei, "3C 3D")
    expect(mei.locator("#play")).to_contain_text("Straight, 7♣")

    pick(bo, "3H")
    mei.locator("#play").tap()
    expect_turn(bo)
    assert picked(bo) == ["3H"]
    expect(bo.locator("#play")).to_contain_text("does not beat a straight")


def test_passing_up_a_win_gets_a_warning_and_any_move_may_be_confirmed(server, new_phone):
    hand = "3D 3C 3H 3S 4D 5D 5C 5H 5S 4C 6D 2H 2S"
    passes = ["pass"] * 3
    opening = ["3D 3C 3H 3S 4D", *passes, "5D 5C 5H 5S 4C", *passes, "6D", "7C", *passes, "8D 8S", "pass", "pass"]
    (mei,) = sit_down(server, new_phone, "big_two", list("MBCD"), first_hand=hand, opening=opening, present=["M"])
    expect(mei.locator("#news")).to_contain_text("Since you last looked")
    assert_accessible(mei)
    mei.locator("#news-close").tap()

    mei.locator("#pass").tap()
    expect(mei.locator("#question")).to_contain_text("go out")
    mei.locator("#question-no").tap()

    open_panel(mei, "menu").get_by_label("Confirm each move").check()
    mei.keyboard.press("Escape")
    for expected in (["2H", "2S"], []):
        pick(mei, "2H")
        assert picked(mei) == expected
    play(mei, "2S")
    expect(mei.locator("#question")).to_contain_text("Pair of 2s")
    mei.locator("#question-yes").tap()
    expect(mei.locator("#news")).to_contain_text("You won")


def test_bots_moves_are_shown_one_at_a_time(server, new_phone):
    (page,) = sit_down(server, new_phone, "big_two", ["Mei"], pace="brisk", context={"reduced_motion": "no-preference"})
    page.evaluate(
        """() => {
            window.landed = [];
            const note = () => landed.push(document.querySelector(".fresh")?.parentElement.dataset.position);
            document.getElementById("stage").addEventListener("region-filled", note);
        }"""
    )
    play(page, "3D")
    expect(page.locator(".my-turn .last-play > *")).to_have_count(4)
    assert list(dict.fromkeys(filter(None, page.evaluate("landed")))) == ["0", "1", "2", "3"]


def test_a_solo_table_passes_for_me_once_i_can_see_it_and_a_tap_skips_the_waiting(server, new_phone):
    hand = "3D 3C 3H 3S 4D 4C 4H 4S 5D 5C 5H 5S 6D"
    (page,) = sit_down(server, new_phone, "big_two", ["Mei"], pace="auto", first_hand=hand, opening=["3D"], hands=1)
    expect(page.locator("#news")).to_contain_text("Since you last looked")
    expect(page.locator("#prompt")).to_have_text("You can't beat it, so you pass.")
    expect(page.locator(".tools button:visible")).to_have_text(["By rank", "History", "Tracker", "Notes"])
    assert page.locator("#spoken").inner_text() == ""

    # With time running backwards no beat ends, so only a tap can bring the next move.
    page.evaluate("() => { let now = 0; performance.now = () => (now -= 1e6); }")
    page.locator("#news-close").tap()
    expect(page.locator("#spoken p")).to_have_text(["You: Pass."])
    expect(page.locator("#play")).to_contain_text("Tap the felt to skip")
    page.locator("#stage").tap()
    expect(page.locator("#spoken p").nth(1)).to_be_attached()


def test_the_strong_bot_advises_at_a_practice_table(server, new_phone):
    (page,) = sit_down(server, new_phone, "big_two", ["Mei"], practice=True)
    stop_the_clock(page)
    page.get_by_role("button", name="Coach").tap()
    expect(page.locator("#warning")).to_contain_text("would play these cards")
    assert "3D" in picked(page)
