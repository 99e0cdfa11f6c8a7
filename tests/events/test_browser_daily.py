"""Two people compare a daily deal on their phones. Their moves go over REST, to keep it quick."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.browser import assert_accessible

TOKEN_OF = "from accounts.tokens import issue_token; print(issue_token(User.objects.get(name={!r}))[1])"


def play_hand(client, page, pick):
    """Plays the page's table to its end, and returns its record."""
    page.wait_for_url("**/tables/*/")
    path = urlsplit(page.url).path[1:]
    view = client.get(path).json()
    while view["status"] != "finished":
        if moves := view["hand"]["legal_moves"]:
            view = client.post(path + "moves/", json={"turn": view["hand"]["turn"], **moves[pick]}).json()
        else:
            view = client.get(path, params={"after": view["version"], "wait": 25}).json()
    expect(page.locator("#news .same-cards")).to_be_visible()
    return client.get(path + "hands/1/").json()


def test_two_people_compare_a_daily_deal(make_server, new_phone):
    site = make_server().start()
    site.shell("from tests.events.support import open_the_day; open_the_day('big_two')")
    mei, jun = new_phone(permissions=["clipboard-read", "clipboard-write"]), new_phone()
    for page in (mei, jun):
        page.context.add_cookies([{"name": "pace", "value": "instant", "url": site.url}])

    def sit_down(page, name):
        page.get_by_role("textbox").fill(name)
        page.get_by_role("button", name="Play today’s deal").tap()
        page.wait_for_url("**/tables/*/")
        return site.client(site.shell(TOKEN_OF.format(name)))

    mei.goto(site.url)
    mei.locator("#daily [data-game=big_two]").get_by_role("link", name="Play").tap()
    mei.wait_for_url("**/daily/big_two/")
    assert_accessible(mei)
    hers, records = sit_down(mei, "Mei"), []
    for onward in ("Next hand", "Next hand", "My result"):
        records.append(play_hand(hers, mei, -1))
        with mei.expect_navigation():
            mei.locator("#news").get_by_role("link", name=onward).first.tap()
    expect(mei.locator("#share")).to_contain_text(re.compile("[✅➖❌]{3}"))
    expect(mei.locator("#my-result")).to_contain_text("1-day streak")
    assert_accessible(mei)
    mei.get_by_role("button", name="Copy my result").tap()
    expect(mei.locator("#share").get_by_role("status")).to_contain_text("Copied")
    *_, link = mei.evaluate("navigator.clipboard.readText()").splitlines()

    jun.goto(link)
    his = play_hand(sit_down(jun, "Jun"), jun, 0)
    assert his["deal"] == records[0]["deal"]
    expect(jun.locator("#news .same-cards")).to_contain_text("Mei")
    jun.locator("#news").get_by_role("link", name="Compare").tap()
    expect(jun.get_by_role("link", name="Woolly Easy bot")).to_be_visible()
    assert_accessible(jun)
    jun.locator("#people").get_by_role("link", name="Mei").tap()
    pairs = enumerate(zip(his["moves"], records[0]["moves"], strict=False), 1)
    # On a rare deal neither ever has a choice.
    parted = next((number for number, (one, other) in pairs if one != other), 0)
    expect(jun.locator("#position")).to_have_value(str(parted))
    expect(jun.locator("#parting")).to_contain_text(f"at move {parted}" if parted else "the same")
    assert_accessible(jun)

    expect(mei.get_by_role("table", name="Standings")).to_contain_text("Jun")
    mei.goto(site.url)
    expect(mei.locator("#daily [data-game=big_two]")).to_contain_text("1-day streak")
    assert_accessible(mei)
