from playwright.sync_api import expect

from tests.support.browser import assert_accessible

# Mei wins in three leads. Her review is held back, and it prints the table and her session.
WON_HAND = """
from datetime import timedelta
from django.db import transaction
from tests.support.at_table import session_of, still_table
players = [User.objects.create(name=name) for name in ("Mei", "Bo", "Lan", "Jun")]
plays = ["3D 3C 3H 3S 4D", "5D 5C 5H 5S 4C", "2C 2H 2S"]
opening = [move for cards in plays for move in (cards, "pass", "pass", "pass")][:-3]
with transaction.atomic():
    table = still_table("big_two", players, opening, first_hand=" ".join(plays), hands=1)
    players[0].reviews.update(priority=Review.Priority.ASKED, free_at=table.hands.get().ended_at + timedelta(days=1))
print(table.id, session_of(players[0]))
"""
LET_IT_BE_MADE = (
    "from django.utils import timezone; Review.objects.filter(hand__table='{}').update(free_at=timezone.now())"
)


def test_the_verdict_arrives_on_the_result_sheet_and_leads_to_my_options(server, phone):
    table, session = server.shell(WON_HAND).split()[-2:]
    phone.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
    phone.goto(f"{server.url}/tables/{table}/")
    card = phone.locator("#news .coach-card")
    expect(card).to_contain_text("The coach is going over your moves")
    server.shell(LET_IT_BE_MADE.format(table))
    expect(card).to_contain_text("See why")
    expect(card).to_be_in_viewport(ratio=1)
    assert_accessible(phone)

    card.get_by_role("link").tap()
    phone.locator(".worth-chart [data-go='4']").tap()
    expect(phone.get_by_label("Moves made")).to_have_value("4")
    expect(phone.locator("#choice .played .card")).to_have_count(5)
    phone.evaluate("document.querySelectorAll('details').forEach((details) => details.open = true)")
    assert_accessible(phone)
    phone.keyboard.press("ArrowRight")
    expect(phone.locator("#choice")).to_be_hidden()
