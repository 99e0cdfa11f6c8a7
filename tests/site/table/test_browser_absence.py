"""Orders, a dropped connection, and coming back."""

from playwright.sync_api import expect

from tests.support.at_table import (
    card,
    expect_turn,
    open_panel,
    pick,
    picked,
    play,
    set_hidden,
    sit_down,
    stop_the_clock,
)
from tests.support.browser import assert_accessible, lose_an_answer


def test_one_tap_leaves_orders_which_can_then_be_changed(server, new_phone):
    (mei,) = sit_down(server, new_phone, "big_two", ["Mei", "Bo"], present=["Mei"])
    play(mei, "3D")
    mei.locator("#accept-orders").tap()
    expect(mei.locator("#hand .ordered")).to_have_count(11)

    mei.get_by_text("Your orders are set").tap()
    expect(mei.locator(".order-words").get_by_label("2 of spades")).to_be_visible()
    mei.locator("#play-JS").uncheck()
    expect(mei.locator(".order-words").get_by_label("jack of spades")).to_be_visible()
    for name in ("KH", "KS"):
        mei.locator(f"[name=pick][value={name}]").check()
        expect(mei.locator(f"[name=pick][value={name}][checked]")).to_be_attached()  # As the server drew it.
    mei.locator("#join-cards").tap()
    expect(mei.locator("#play-KHKS")).to_be_checked()
    assert_accessible(mei)
    mei.locator("#save-orders").tap()

    expect(mei.locator("#hand .ordered")).to_have_count(10)
    orders = mei.request.get(mei.url.replace("/tables/", "/api/v1/tables/") + "orders/").json()
    assert [group in orders["plays"] for group in (["KH", "KS"], ["JS"], ["2S"])] == [True, False, False]
    assert orders["otherwise"] == "pass_if_forced"
    mei.locator("#undo-orders").tap()
    expect(mei.locator("#hand .ordered")).to_have_count(0)


def test_orders_are_not_suggested_at_once_while_the_others_are_playing_along(server, new_phone):
    mei, bo = sit_down(server, new_phone, "big_two", ["Mei", "Bo"])
    stop_the_clock(mei)
    play(mei, "3D")
    expect(mei.locator("#sort")).to_have_text("By group")
    expect_turn(bo)
    bo.locator("#pass").tap()
    expect_turn(mei)
    play(mei, "2S")
    expect(mei.locator("#prompt")).to_have_text("Waiting for Bo.")
    expect(mei.locator("#sort")).to_have_text("By rank")
    expect(mei.locator("#accept-orders")).to_be_hidden()
    mei.evaluate("heldTimers[20000]()")
    expect(mei.locator("#accept-orders")).to_be_visible()


def test_an_order_plays_while_the_phone_sleeps_and_is_told_of_on_waking(server, new_phone):
    mei, bo = sit_down(server, new_phone, "big_two", ["Mei", "Bo"], turn_seconds=600)
    play(mei, "3D")
    mei.locator("#accept-orders").tap()
    expect(mei.get_by_text("Your orders are set")).to_be_visible()
    set_hidden(mei, True)

    expect_turn(bo)
    bo.locator("#pass").tap()
    expect(bo.locator("#spoken")).to_contain_text("Truffle")
    expect(bo.locator(".my-turn")).to_be_visible()
    assert "orders" not in bo.locator("#stage").inner_text()

    set_hidden(mei, False)
    expect(mei.locator("#news")).to_contain_text("by your orders")


def test_the_first_forced_pass_offers_to_make_the_rest(server, new_phone):
    options = {"present": ["Bo"], "opening": ["3D 3C 9D 9C 9H"], "pass_if_forced": None}
    (bo,) = sit_down(server, new_phone, "big_two", ["Mei", "Bo"], **options)
    bo.locator("#pass").tap()
    expect(bo.locator("#question")).to_be_visible()
    felt = bo.locator("#stage").bounding_box()
    assert bo.locator("#question").bounding_box()["y"] >= felt["y"] + felt["height"]
    with bo.expect_response("**/api/v1/me/"):
        bo.get_by_role("button", name="Pass for me").tap()
    expect(open_panel(bo, "menu").get_by_label("Pass for me when")).to_be_checked()


def test_a_move_made_offline_is_sent_when_the_connection_is_back(server, new_phone):
    mei, bo = sit_down(server, new_phone, "big_two", ["Mei", "Bo"])
    mei.context.set_offline(True)
    play(mei, "3D")
    expect(mei.locator("#connection")).to_contain_text("No connection")
    expect(mei.locator("#play")).to_contain_text("Sending")

    mei.context.set_offline(False)
    expect_turn(bo)
    expect(mei.locator("#connection")).to_be_empty()
    expect(mei.locator("#prompt")).to_have_text("Waiting for Bo.")


def test_a_move_whose_answer_is_lost_is_made_once(server, new_phone):
    (mei,) = sit_down(server, new_phone, "big_two", ["Mei", "Bo"], present=["Mei"])
    lose_an_answer(mei, "**/moves/")
    with mei.expect_response("**/moves/") as retry:
        play(mei, "3D")
    assert (retry.value.status, len(retry.value.json()["hand"]["moves"])) == (200, 1)


def test_an_update_that_cannot_be_drawn_reloads_the_page(server, new_phone):
    (mei,) = sit_down(server, new_phone, "big_two", ["Mei"])
    mei.evaluate("() => { console.error = () => {}; }")
    mei.route("**/live/*returning=true*", lambda route: route.fulfill(content_type="text/html", body="<p>Hotel Wi-Fi"))
    with mei.expect_navigation():
        set_hidden(mei, False)
    expect_turn(mei)


def test_a_refused_move_gives_the_cards_back_still_picked(server, new_phone):
    (mei,) = sit_down(server, new_phone, "big_two", ["Mei"])
    mei.route("**/moves/", lambda route: route.fulfill(status=409, json={"code": "paused", "detail": "Not now."}))
    stop_the_clock(mei)
    pick(mei, "3D 3C")
    mei.locator("#play").tap()
    expect(mei.locator("#warning")).to_have_text("Not now.")
    expect(card(mei, "3D")).to_be_visible()
    assert picked(mei) == ["3D", "3C"]


def test_leaving_and_taking_the_seat_back(server, new_phone):
    (bo,) = sit_down(server, new_phone, "big_two", ["Mei", "Bo"], present=["Bo"])
    table_url = bo.url
    open_panel(bo, "menu").locator("#leave").tap()
    with bo.expect_navigation():
        bo.locator("#question-yes").tap()
    bo.goto(table_url)
    bo.get_by_role("button", name="Take my seat back").tap()
    expect(bo.locator("#banner")).to_be_empty()


def test_the_bell_copies_a_reminder_or_else_shows_it(server, new_phone):
    context = {"permissions": ["clipboard-read", "clipboard-write"]}
    [mei] = sit_down(server, new_phone, "big_two", ["Mei", "Bo"], present=["Mei"], opening=["3D"], context=context)
    mei.locator("#news-close").tap()
    # As over plain HTTP, where the page has no clipboard API.
    mei.evaluate("window.real = navigator.clipboard; Object.defineProperty(navigator, 'clipboard', {})")
    mei.get_by_role("button", name="Remind", exact=True).tap()
    expect(mei.get_by_text("A reminder is copied.")).to_be_visible()
    turn, deadline, link = mei.evaluate("real.readText()").splitlines()
    assert (turn, deadline[:7], link) == ("Bo, it’s your turn at Big Two!", "Move by", mei.url)

    mei.evaluate("() => { document.execCommand = () => false; }")
    mei.get_by_role("button", name="Remind", exact=True).tap()
    mei.get_by_role("button", name="Copy a reminder").tap()
    expect(mei.get_by_text("Press and hold the text below")).to_be_visible()
    expect(mei.get_by_text(turn)).to_be_visible()
