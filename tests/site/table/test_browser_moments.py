import re

from playwright.sync_api import expect

from tests.support.at_table import assert_fits_the_screen, expect_turn, pick, picked, play, set_hidden, sit_down
from tests.support.browser import assert_accessible

HALFWAY = """() => document.getAnimations().forEach((animation) => {
    const { delay, duration } = animation.effect.getComputedTiming();
    if (animation instanceof CSSTransition) animation.finish();
    else animation.currentTime = delay + duration / 2;
})"""
ANIMATED = """() => document.getAnimations()
    .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys))
    .filter((name) => !["offset", "computedOffset", "easing", "composite"].includes(name))"""
FILLS_ITS_ROOM = """() => {
    const [slot, card] = document.querySelectorAll(".to-beat, .to-beat .card");
    const share = Math.max(card.offsetHeight / slot.offsetHeight, (3 * card.offsetWidth) / slot.offsetWidth);
    return share > 0.9 && share <= 1;
}"""
# The tab is in sight again by the next animation frame, as one that was really hidden is.
COUNT_STAGED_BOMBS = """async (hidden) => {
    document.querySelector(".cloth").insertAdjacentHTML("beforeend", '<template data-moment="bomb"></template>');
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.getElementById("stage").dispatchEvent(new Event("region-filled"));
    delete document.hidden;
    document.querySelector("[data-moment=bomb]").remove();
    await new Promise(requestAnimationFrame);
    return document.querySelectorAll(".is-bomb").length;
}"""
WOULD_A_MOVE_WAIT = """async () => {
    const main = document.querySelector("[src$='table/main.js']").src;
    const { skipWaiting, waitToShow } = await import(new URL("pace.js", main));
    await new Promise(requestAnimationFrame);
    waitToShow(document.querySelector(".cloth"), 1e6);
    return skipWaiting();
}"""
LISTEN = """async () => {
    const { SOUNDS } = await import(new URL("sounds.js", document.querySelector("[src$='table/main.js']").src));
    Object.assign(window, { SOUNDS, heard: [], felt: [] });
    navigator.vibrate = (pattern) => felt.push(pattern);
    for (const [name, sound] of Object.entries(SOUNDS)) {
        const voices = sound.voices;
        Object.defineProperty(sound, "voices", { get: () => (heard.push(name), voices) });
    }
}"""
LEAVE_FIVE_SECONDS = """async () => {
    const { secondsUntil } = await import(new URL("clock.js", document.querySelector("[src$='table/main.js']").src));
    const late = Date.now() + 1000 * (secondsUntil(document.querySelector("[data-clock=deadline]").dateTime) - 5);
    Date.now = () => late;
}"""
PEAKS = """() => Promise.all(Object.values(SOUNDS).map(async ({ voices }) => {
    const context = new OfflineAudioContext(1, 44100, 44100);
    for (const voice of voices(5)) voice(context.destination);
    return (await context.startRendering()).getChannelData(0).reduce((peak, sample) => Math.max(peak, sample));
}))"""


def expect_to_hear(page, name):
    page.wait_for_function("name => heard.includes(name)", arg=name)


def test_a_table_in_mid_flight_takes_taps_and_is_accessible(server, new_phone):
    hand = "3D 3C 3H 3S 4D 5D 5C 5H 5S 4C 6D 2H 2S"
    mei, *others = sit_down(server, new_phone, "big_two", list("MBCD"), first_hand=hand)
    mei.emulate_media(reduced_motion="no-preference")
    mei.context.new_cdp_session(mei).send("Animation.setPlaybackRate", {"playbackRate": 0})
    mei.reload()

    def examine(selector):
        expect(mei.locator(selector).first).to_be_attached()
        mei.evaluate(HALFWAY)
        assert set(mei.evaluate(ANIMATED)) == {"transform", "opacity"}
        assert_accessible(mei)
        assert_fits_the_screen(mei)

    examine(".effects .dealt-card")
    play(mei, "3D 3C 3H 3S 4D")
    examine(".effects .is-bomb")
    for page in others:
        expect_turn(page)
        page.locator("#pass").tap()
    examine(".cleared")
    expect(mei.locator(".effects .last-play .card")).to_have_count(5)
    pick(mei, "2S")
    assert picked(mei) == ["2S"]


def test_a_move_changes_the_felt_in_place_and_its_cards_fill_their_room(server, new_phone):
    mei, bo = sit_down(server, new_phone, "big_two", ["Mei", "Bo"])
    plate = bo.locator("[data-seat='0'] .plate").element_handle()
    play(mei, "3D")
    expect_turn(bo)
    assert plate.evaluate("plate => plate.isConnected && plate.querySelector('.count').textContent") == "12"
    for height in (900, 640):
        bo.set_viewport_size({"width": 360, "height": height})
        bo.wait_for_function(FILLS_ITS_ROOM)


def test_a_moment_that_passed_in_a_hidden_tab_is_not_staged_on_its_return(server, new_phone):
    (page,) = sit_down(server, new_phone, "big_two", ["Mei"])
    assert [page.evaluate(COUNT_STAGED_BOMBS, hidden) for hidden in (True, False)] == [0, 1]


def test_revealed_tens_are_on_every_felt_and_hide_no_face_or_heading(server, new_phone):
    hand = "4H 4S 6D 9C 9H TH TD AD 2C BJ"
    pages = sit_down(server, new_phone, "red_ten", ["Mei", "Bo"], first_hand=hand, opening=["reveal", "ready"])
    for page, size in zip(pages, ["normal", "large"], strict=True):
        page.set_viewport_size({"width": 360, "height": 740})
        page.evaluate("size => document.documentElement.dataset.size = size", size)
        expect(page.locator("[data-seat='0'] .shown .suit:visible")).to_have_count(2)
        tens, face, heading, note = (
            page.locator(selector).bounding_box()
            for selector in (".shown", "[data-seat='0'] .face", "#heading h1", ".felt-note")
        )
        assert tens["x"] > face["x"] + face["width"]
        assert note["y"] >= heading["y"] + heading["height"]


def test_the_first_move_after_a_deal_waits_for_the_cards_to_land(server, new_phone):
    (page,) = sit_down(server, new_phone, "big_two", ["Mei"], pace="auto")
    assert page.evaluate(WOULD_A_MOVE_WAIT)


def test_my_turn_sounds_in_the_background_and_at_its_end_until_one_tap_mutes_it(server, new_phone):
    mei, bo = sit_down(server, new_phone, "big_two", ["Mei", "Bo"])
    bo.evaluate(LISTEN)
    set_hidden(bo, True)
    play(mei, "3D")
    expect_to_hear(bo, "chime")
    expect(bo).to_have_title(re.compile(r"^\(1\) "))
    set_hidden(bo, False)
    expect_to_hear(bo, "turn")
    assert bo.evaluate("felt") == []  # A browser would refuse, before the first tap.

    pick(bo, "3H")
    bo.evaluate(LEAVE_FIVE_SECONDS)
    expect_to_hear(bo, "tick")
    assert bo.evaluate("felt") != []

    bo.get_by_role("button", name="Mute sound").tap()
    expect(bo.locator("#mute")).to_have_attribute("aria-pressed", "true")
    bo.evaluate("heard.length = felt.length = 0")
    bo.locator("#pass").tap()
    expect(bo.locator("#spoken")).to_contain_text("You: Pass.")
    assert bo.evaluate("[heard, felt]") == [[], []]
    assert all(0.02 < peak < 1.5 for peak in bo.evaluate(PEAKS))
    bo.reload()
    expect(bo.get_by_role("button", name="Mute sound", pressed=True)).to_be_visible()
