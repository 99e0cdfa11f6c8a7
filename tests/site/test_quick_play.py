import pytest
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from games.play.models.tables import Table
from games.play.services import halts
from games.play.services.seating import open_table
from tests.support.deals import known_table, move
from tests.support.tables import run_bots

pytestmark = pytest.mark.django_db

# Whatever the bots make of the first, the second beats it, and they have no answer to the rest.
WINNING_PLAYS = ["3D 4D 5D 6D 7D", "TS JS QS KS AS", "2H 2S", "2C"]


def table_of(answer):
    return Table.objects.get(id=answer.url.split("/")[-2])


def terms(table):
    return table.bot_level, table.practice


def level_shown(browser):
    return browser.get("/").context["level_form"]["bot_level"].value()


def won_table(player, **options):
    table = known_table("big_two", [player], " ".join(WINNING_PLAYS), **options)
    for cards in WINNING_PLAYS:
        run_bots(table)
        move(table, player, cards)
    return table


def test_a_newcomer_practises_against_normal_bots_and_their_choice_of_level_is_remembered(client, page_for):
    assert level_shown(client) == "normal"
    first = table_of(client.post("/", {"name": "Mei", "game": "big_two"}))
    assert terms(first) == ("normal", True)
    assertContains(client.get(first.get_absolute_url()), "Coach")

    for level, practice in [("strong", False), ("easy", True)]:
        assert terms(table_of(client.post("/", {"game": "big_two", "bot_level": level}))) == (level, practice)
        assert level_shown(client) == level
    client.post("/remember/", {"name": "opponents", "value": "strong"})
    assert terms(table_of(client.post("/", {"game": "big_two"}))) == ("strong", False)


def test_another_browser_offers_the_level_that_i_last_played_alone(mei, page_for):
    open_table(mei, "big_two", bots=3, bot_level="easy")
    open_table(mei, "big_two", bots=2, bot_level="strong")
    browser = page_for(mei)
    browser.cookies["opponents"] = "nonsense"
    assert level_shown(browser) == "easy"


def test_an_unknown_level_opens_nothing(client):
    assertContains(client.post("/", {"name": "Mei", "game": "big_two", "bot_level": "god"}), "errorlist")
    assert not Table.objects.exists()


@pytest.mark.parametrize(
    ("level", "hands", "stepped_to"), [("easy", 2, ("normal", True)), ("normal", 1, ("strong", False))]
)
def test_the_winner_of_a_hand_or_a_table_is_invited_to_step_up(mei, page_for, level, hands, stepped_to):
    table, browser = won_table(mei, practice=True, bot_level=level, hands=hands), page_for(mei)
    page = browser.get(table.get_absolute_url())
    assertContains(page, f"Step up: {stepped_to[0].title()}", count=1)
    assert ("play for points" in page.text) == (stepped_to[0] == "strong")

    answer = browser.post(f"/tables/{table.id}/step-up/")
    stronger = table_of(answer)
    assertRedirects(answer, stronger.get_absolute_url())
    assert (terms(stronger), stronger.hand_count, level_shown(browser)) == (stepped_to, hands, stepped_to[0])
    run_bots(table)
    assert table.status == Table.Status.FINISHED


def test_nobody_else_is_invited(mei, jun, page_for):
    browser = page_for(mei)
    not_won = known_table("big_two", [mei], practice=True)
    halts.end(not_won.id)
    assertNotContains(browser.get(not_won.get_absolute_url()), "Step up")
    assert page_for(jun).post(f"/tables/{not_won.id}/step-up/").status_code == 404

    at_the_top = won_table(mei, hands=1, practice=True)
    Table.objects.filter(id=at_the_top.id).update(bot_level="strong")
    for table in (
        won_table(mei, hands=1),
        at_the_top,
        known_table("big_two", [mei, jun], practice=True),
    ):
        assertNotContains(browser.get(table.get_absolute_url()), "Step up")
        assert browser.post(f"/tables/{table.id}/step-up/").status_code == 409
