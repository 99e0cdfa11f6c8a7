"""Seats people at a table of a running site, and plays for them through the page."""

import json
from itertools import cycle

from django.db import transaction
from django.test import Client
from playwright.sync_api import expect

from accounts.models import User
from games.play.services.seating import add_randomness, open_table
from tests.support.deals import known_table, move
from tests.support.services import eventually
from tests.support.tables import run_bots


@transaction.atomic
def still_table(game, players, opening=(), **options):
    """A known table where nothing will happen until a person moves.

    It is one transaction, or the site's worker could move a bot before the deal is replaced.
    """
    table = known_table(game, players, **options)
    for player in players:
        add_randomness(table.id, player, "5eed" * 4)  # Or each page would, as it opens.
    for player, what in zip(cycle(players), opening):
        move(table, player, what)
    run_bots(table)
    return table


def session_of(player):
    client = Client()
    client.force_login(player)
    return client.session.session_key


def prepare(game, people, dealt=True, pass_if_forced=False, **options):
    """Runs in a process of the site. Prints the table's id and a session for each person."""
    players = [User.objects.create(name=name, pass_if_forced=pass_if_forced, time_zone="UTC") for name in people]
    table_id = (
        still_table(game, players, **options).id if dealt else open_table(players[0], game, **options).as_json()["id"]
    )
    print(json.dumps([str(table_id), [session_of(player) for player in players]]))


def sit_down(server, new_phone, game, people, *, pace="instant", context=None, present=None, **options):
    """A page at a new table for each person, or for those `present`. The first person holds `FIRST_HANDS[game]`."""
    call = f"from tests.support.at_table import prepare; prepare({game!r}, {people!r}, **{options!r})"
    table_id, sessions = json.loads(server.shell(call))
    pages = []
    for name in present or people:
        page = new_phone(**(context or {}))
        cookies = {"sessionid": sessions[people.index(name)], "pace": pace}
        page.context.add_cookies([{"name": key, "value": value, "url": server.url} for key, value in cookies.items()])
        page.goto(f"{server.url}/tables/{table_id}/")
        pages.append(page)
    return pages


def stop_the_clock(page):
    """Stops the date, and keeps each timer of 5 s or more in `heldTimers`, so that a slow machine misses nothing."""
    page.evaluate(
        """() => {
            const [now, start] = [Date.now(), setTimeout];
            Date.now = () => now;
            window.heldTimers = {};
            window.setTimeout = (run, ms, ...rest) =>
                ms >= 5000 ? void (heldTimers[ms] = run) : start(run, ms, ...rest);
        }"""
    )


def set_hidden(page, hidden):
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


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


def assert_fits_the_screen(page):
    size = page.locator("html").evaluate("html => ({ width: html.scrollWidth, height: html.scrollHeight })")
    assert size == page.viewport_size, size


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
    def who_must_move():
        asked = [asked_of(page) for page in pages]
        return [page for page, what in zip(pages, asked, strict=True) if what in ("reveal", "play")]

    def has_ended():
        return all(asked_of(page) == "news" for page in pages)

    while not has_ended():
        eventually(lambda: who_must_move() or has_ended())
        for page in who_must_move():
            # A tap returns before its click is handled, and until then the page still asks for the move.
            with page.expect_response("**/moves/") as answer:
                make_move(page)
            assert answer.value.ok
