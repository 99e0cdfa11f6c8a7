"""Seats people at a table of a running site, and plays for them through the page."""

import json
from itertools import cycle

from django.test import Client
from playwright.sync_api import expect

from accounts.models import User
from games.services.seating import open_table
from tests.table.deals import known_table, move


def prepare(game, people, dealt=True, opening=(), pass_if_forced=False, **options):
    """Runs in the site's own process. Prints the table's id and a session for each person."""
    players = [User.objects.create(name=name, pass_if_forced=pass_if_forced) for name in people]
    if dealt:
        table = known_table(game, players, **options)
        for player, what in zip(cycle(players), opening):
            move(table, player, what)
    table_id = table.id if dealt else open_table(players[0], game, **options).data["id"]
    sessions = []
    for player in players:
        client = Client()
        client.force_login(player)
        sessions.append(client.session.session_key)
    print(json.dumps([str(table_id), sessions]))


def sit_down(server, new_phone, game, people, *, pace="instant", context=None, present=None, **options):
    """A page at a new table for each person, or for the first few `present`. The first holds `FIRST_HANDS[game]`."""
    call = f"from tests.browser.at_table import prepare; prepare({game!r}, {people!r}, **{options!r})"
    table_id, sessions = json.loads(server.shell(call))
    pages = []
    for session in sessions[:present]:
        page = new_phone(**(context or {}))
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
        page.add_init_script(f"localStorage['paizhuo.pace'] ??= '{pace}'")
        page.goto(f"{server.url}/tables/{table_id}/")
        pages.append(page)
    return pages


def card(page, name):
    return page.locator(f"#hand button[value='{name}']")


def pick(page, names):
    for name in names.split():
        card(page, name).tap(position={"x": 12, "y": 20})


def picked(page):
    return page.locator("#hand [aria-pressed=true]").evaluate_all("buttons => buttons.map(button => button.value)")


def play(page, names):
    pick(page, names)
    page.locator("#play").tap()


def expect_turn(page):
    expect(page.locator("#table")).to_have_attribute("data-mode", "play")


def open_panel(page, name):
    page.locator(f":is(.bar, .tools) [data-panel={name}]").click()
    expect(page.locator("#panel")).to_be_visible()
    return page.locator("#panel")


def asked_of(page):
    """`news` when a hand has ended, else `reveal`, `play`, or something that means waiting."""
    return page.locator("#table").evaluate("table => table.querySelector('#news').open ? 'news' : table.dataset.mode")


def move_by_touch(page):
    if asked_of(page) == "reveal":
        page.locator("#reveal:visible, #ready").first.tap()
    elif page.locator("#hint").is_enabled():
        page.locator("#hint").tap()
        page.locator("#play").tap()
    else:
        page.locator("#pass").tap()


def play_to_the_result(pages, make_move=move_by_touch):
    for _look in range(4000):
        asked = [asked_of(page) for page in pages]
        if set(asked) == {"news"}:
            return
        for page, what in zip(pages, asked, strict=True):
            if what in ("reveal", "play"):
                make_move(page)
        pages[0].wait_for_timeout(25)
    raise AssertionError(f"The hand did not end: {asked}")
