import json

from playwright.sync_api import expect

from accounts.models import User
from games.bots import coach
from games.play.selectors.hands import record_of
from games.replays.models import Review
from games.replays.selectors import not_chosen
from games.replays.services.reviews import store_analysis
from tests.support.at_table import expect_turn, play, session_of
from tests.support.blunder import BLUNDER, REASON, table_before_the_blunder
from tests.support.browser import assert_accessible


def prepare(bo_id):
    """Runs in a process of the site."""
    mei, jun, lan = (User.objects.create(name=name, time_zone="UTC") for name in ("Mei", "Jun", "Lan"))
    table = table_before_the_blunder([mei, User.objects.get(id=bo_id), jun, lan])
    print(json.dumps([str(table.id), session_of(mei)]))


def review_now(table_id):
    """A test site makes no review that nobody has asked for."""
    review = Review.objects.get(hand__table=table_id, seat=0)
    record = record_of(review.hand)
    store_analysis(review, record, coach.analyse(record, review.seat, not_chosen(review.hand)))


def test_a_player_loses_a_hand_reads_why_tries_again_and_does_better(server, phone):
    bo = server.sign_up("Bo")
    table_id, session = json.loads(
        server.shell(f"from {__name__} import prepare; prepare({bo.get('me/').json()['id']})")
    )
    cookies = {"sessionid": session, "pace": "instant"}
    phone.context.add_cookies([{"name": name, "value": value, "url": server.url} for name, value in cookies.items()])
    phone.goto(f"{server.url}/tables/{table_id}/")
    sheet = phone.locator("#news")
    sheet.get_by_role("button", name="Continue").tap()
    with phone.expect_response("**/moves/"):
        play(phone, "4D")
    bo.post(
        f"tables/{table_id}/moves/", json={"turn": BLUNDER + 2, "action": "play", "cards": ["5D"]}
    ).raise_for_status()
    expect(sheet).to_contain_text("You lost 1 point")
    server.shell(f"from {__name__} import review_now; review_now({table_id!r})")
    phone.reload()

    sheet.get_by_role("link", name="See why").tap()
    review = phone.locator("#review")
    expect(review).to_contain_text(REASON)
    review.get_by_role("button", name="Play on from here").tap()

    expect(phone.locator("#heading")).to_contain_text("Again from move 21")
    expect_turn(phone)
    # The bots can only pass on the highest card.
    with phone.expect_response("**/moves/"):
        play(phone, "2S")
    expect(phone.locator("#hand button")).to_have_count(1)
    expect_turn(phone)
    play(phone, "4D")
    expect(sheet).to_contain_text("28 points better than the first time")
    expect(sheet).to_contain_text("That was the coach’s move.")
    assert_accessible(phone)

    sheet.get_by_role("link", name="My mistakes").tap()
    expect(phone.locator("article")).to_contain_text("Retried: −1 → +27")
    assert_accessible(phone)
    phone.locator("article h2 a").tap()
    board = phone.locator("#board")
    expect(board).to_contain_text(REASON)
    phone.get_by_role("button", name="To the end").tap()
    board.get_by_role("button", name="Play on from move 21").tap()
    expect(phone.locator("#hand button")).to_have_count(2)
