import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible

CLUB = """
import datetime, random
from django.test import Client
from games.points.services.ledger import adjust, void_hand
from tests.points.support import open_balance, rate_hand, save_season, score_hand

names = ["Mei", "王小明", "Bartholomew Featherstonehaugh-Cholmondeley"[:40], *(f"Player {n}" for n in range(52))]
people = [User.objects.create(name=name) for name in names]
for number, player in enumerate(people[1:], 1):
    open_balance(player, "red_ten", 12_000 // number**2 + 60 - number, None)
save_season(Season(name="Spring", first_day=datetime.date(2020, 3, 1), last_day=datetime.date(2099, 5, 31)))
for role in ("red", "black", "lone_red"):
    for outcome in (1, -1):
        hand = score_hand("red_ten", people[:5], lambda s: s.roles[0] == role and s.scores[0] * outcome > 0)
        for seat, player in enumerate(people[:5]):
            rate_hand(hand, player, 0.2 + seat / 10, lost=3 + outcome, mistakes=[["beat_teammate", 1.5]])
void_hand(hand, "Jun saw the cards over a video call.", None)
adjust(people[0], "red_ten", 30 - Standing.objects.get(player=people[0], season=None).points, "New Year prize", None)
client = Client()
client.force_login(people[0])
print(*next((name, cookie.value) for name, cookie in client.cookies.items()))
"""


@pytest.fixture
def club(make_server):
    site = make_server().start()
    name, value = site.shell(CLUB).split()
    site.cookie = {"name": name, "value": value, "url": site.url}
    return site


def assert_fits_both_themes(page):
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_a_player_follows_their_progress(club, phone):
    phone.context.add_cookies([club.cookie])

    phone.goto(f"{club.url}/leaderboard/")
    expect(phone.get_by_text("Promoted to Corporal!")).to_be_visible()
    phone.get_by_text("All time").first.click()
    assert_fits_both_themes(phone)

    phone.get_by_role("link", name="Spring").click()
    expect(phone.get_by_text("Season: Spring")).to_be_visible()
    expect(phone.get_by_text("Promoted")).to_have_count(0)
    phone.get_by_role("link", name="Rating").click()
    expect(phone.locator("[aria-sort]")).to_have_text("Rating")
    expect(phone.locator(".board tbody tr")).to_have_count(5)

    phone.locator("#me a").click()
    expect(phone.get_by_text("15 more points to Sergeant")).to_be_visible()
    expect(phone.get_by_text("Beating a teammate")).to_be_visible()
    phone.get_by_text("Every grade").click()
    assert_fits_both_themes(phone)

    # Another process edits the ladder, and the very next page follows it.
    club.shell("Grade.objects.filter(game='red_ten', threshold=45).update(threshold=30, title_en='Card Sharp')")
    phone.reload()
    expect(phone.get_by_role("heading", name="Card Sharp")).to_be_visible()

    phone.get_by_role("link", name="My ledger").click()
    expect(phone.get_by_text("Jun saw the cards over a video call.")).to_be_visible()
    assert_fits_both_themes(phone)
