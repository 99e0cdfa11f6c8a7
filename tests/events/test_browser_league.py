"""Ten play an evening's league, two on phones and eight through the API, while a projector follows by a watch link."""

import re

from playwright.sync_api import expect

from tests.ops.clients import ok
from tests.support.at_table import asked_of, assert_fits_the_screen, move_by_touch, open_panel
from tests.support.browser import assert_accessible
from tests.support.services import eventually

PROJECTOR = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}
AT_A_TABLE = re.compile(r"/tables/[\w-]+/$")


def set_up(server, page):
    call = "from tests.support.at_table import session_of; print(session_of(User.objects.create(name='Mei')))"
    page.context.add_cookies([{"name": "sessionid", "value": server.shell(call), "url": server.url}])
    page.goto(f"{server.url}/events/new/league/")
    page.get_by_label("A whole term").check()
    expect(page.get_by_label("Rounds", exact=True)).to_have_value("6")
    page.get_by_label("One evening").check()
    page.get_by_label("Title").fill("Friday night")
    page.get_by_label("Rounds", exact=True).fill("2")
    page.get_by_label("Hands in each round").fill("1")
    page.get_by_label("2 minutes").check()
    assert_accessible(page)
    page.get_by_role("button", name="Create the league").click()
    return page.get_by_label("The invitation’s link").input_value()


def move_by_api(program):
    tables = ok(program.get("me/turns/"))["tables"]
    for table in tables:
        move = max(table["hand"]["legal_moves"], key=lambda move: len(move.get("cards", [])))
        ok(program.post(f"tables/{table['id']}/moves/", json={"turn": table["hand"]["turn"], **move}))
    return bool(tables)


def move_by_phone(page):
    if asked_of(page) != "play":
        return False
    with page.expect_response("**/moves/") as answer:
        move_by_touch(page)
    assert answer.value.ok
    return True


def play_round(route, phones, programs):
    def has_ended():
        return ok(programs[0].get(route))["ended_at"]

    def someone_moves():
        return any([*map(move_by_phone, phones), *map(move_by_api, programs)])

    while not has_ended():
        eventually(lambda: has_ended() or someone_moves())


def test_ten_play_a_two_round_league_to_its_final_standings(server, new_phone):
    organiser, guest = phones = [new_phone(), new_phone()]
    for page in phones:
        page.context.add_cookies([{"name": "pace", "value": "instant", "url": server.url}])
    invitation = set_up(server, organiser)
    home, invite = organiser.url, invitation.split("/")[-2]
    route = home.removeprefix(f"{server.url}/")
    organiser.get_by_role("link", name="Let others watch").click()
    organiser.get_by_role("button", name="Make a link").click()
    projector = new_phone(**PROJECTOR)
    projector.goto(organiser.get_by_label("The link to watch by").input_value() + "projector/")
    organiser.goto(home)

    guest.goto(invitation)
    guest.locator("[name=name]").fill("Jun")
    guest.get_by_role("button", name="Join", exact=True).click()
    programs = [server.sign_up(name) for name in ("Ann", "Bo", "Chen", "Dan", "Eve", "Fei", "Gus", "Hui")]
    for program in programs:
        ok(program.post(f"{route}join/", json={"invite": invite}))
    for page in (*phones, projector):
        expect(page.get_by_role("heading", name="10 players have joined.")).to_be_visible()
    assert_accessible(organiser)
    # Or a phone would be asked about it after its first forced pass.
    server.shell(f"User.objects.filter(event_entries__event__invite={invite!r}).update(pass_if_forced=False)")
    organiser.get_by_role("button", name="Start the league").click()

    visited = []
    for number in (1, 2):
        for page in phones:
            page.wait_for_url(lambda url: bool(AT_A_TABLE.search(url)) and url not in visited)
        visited.extend(page.url for page in phones)
        expect(projector.get_by_role("heading", name=f"Round {number} of 2")).to_be_visible()
        play_round(f"{route}rounds/{number}/", phones, programs)

    expect(projector.get_by_role("heading", name="Final standings")).to_be_visible()
    names = [row["name"] for row in ok(programs[0].get(route))["standings"]]
    assert len(names) == 10
    expect(projector.locator("[data-slide] bdi")).to_have_text(names)
    assert_fits_the_screen(projector)
    assert_accessible(projector)

    guest.goto(home)
    expect(guest.get_by_text(re.compile(r"Your place: \d+ of 10"))).to_be_visible()
    assert_accessible(guest)
    guest.get_by_role("link", name="Full standings").click()
    expect(guest.locator(".league-standings bdi")).to_have_text(names)
    expect(guest.locator("#me .by-round li")).to_have_count(2)
    guest.get_by_role("link", name="Round 2").click()
    expect(guest.locator(".round-table")).to_have_count(3)
    assert_accessible(guest)

    projector.goto(projector.url.replace("projector/", "rounds/2/"))
    projector.get_by_role("link", name="See hand 1").first.click()
    expect(projector.locator(".place")).to_have_count(4)
    assert_accessible(projector)
    organiser.goto(home + "watch/")
    organiser.get_by_role("button", name="Revoke the link").click()
    expect(projector.get_by_role("heading", name="There is nothing to watch here")).to_be_visible()


def test_a_finished_table_keeps_a_player_who_has_turned_going_on_off(server, phone):
    session, table = server.shell(
        "from tests.events.support import *; from tests.support.at_table import session_of;"
        "event = start_league(players := people(4), hands=2, turn_seconds=300);"
        "print(session_of(players[0]), my_tables(event, players[0])[0].id)"
    ).split()
    cookies = {"sessionid": session, "onward": "no"}
    phone.context.add_cookies([{"name": name, "value": value, "url": server.url} for name, value in cookies.items()])
    server.shell(f"from games.play.services import halts; halts.end({table!r})")
    phone.clock.install()
    phone.goto(here := f"{server.url}/tables/{table}/")
    following = phone.locator("#usher [data-table]").get_attribute("data-table")
    phone.clock.fast_forward(6000)
    going_on = open_panel(phone, "menu").get_by_label("After my move, go on to the next hand")
    assert phone.url == here
    going_on.dispatch_event("click")
    phone.wait_for_url(server.url + following)
