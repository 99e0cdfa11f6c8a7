"""What the pages say of a review, and to whom."""

from functools import partial

import pytest
from pytest_django.asserts import assertContains, assertNotContains

from games.bots.analysis import Analysis, Decision, Option
from games.engine.cards import from_names
from games.engine.moves import play
from games.ops.audit import audit_table
from games.play.selectors.hands import record_of
from games.replays.chart import BOTTOM, LEFT, RIGHT, TOP, chart_of
from games.replays.services.reviews import make_review, store_analysis
from games.replays.verdict import verdict_of
from tests.support.coach import analyse
from tests.support.tables import play_hand, seat_table

pytestmark = pytest.mark.django_db


@pytest.fixture
def reviewed(played, coach):
    def make(player, **verdicts):
        coach.side_effect = partial(analyse, **verdicts)
        make_review(player.reviews.get().pk)
        return player.reviews.get()

    return make


@pytest.mark.parametrize(
    ("verdicts", "sentence"),
    [
        ({"costs": [0.3, 0.4]}, "You won {score}, and played it well."),
        ({"costs": [0.34, 4.44, 1.14]}, "The worst of 2 mistakes cost about 4.4 points."),
        ({"costs": [1, 1, 1], "deal": -0.04}, "You made no clear mistake."),
    ],
)
def test_the_parts_add_up_and_only_clear_costs_are_mistakes(verdicts, sentence, reviewed, mei, monkeypatch):
    monkeypatch.setattr("games.replays.verdict.stake_of", lambda game, rules: 10)
    review = reviewed(mei, **verdicts)
    verdict = verdict_of(review)
    assert verdict.sentence == sentence.format(score=review.score)
    assert verdict.deal + verdict.choices + verdict.rest == pytest.approx(review.score)


def test_a_loss_can_be_praised_but_not_a_hand_that_was_played_for_me(played, reviewed, mei, jun):
    well_played = reviewed(mei, costs=[])
    well_played.hand.scores[0] = -11
    assert verdict_of(well_played).sentence == "You lost 11, and played it well."
    played.moves.filter(seat=1).update(source="timeout")
    assert verdict_of(reviewed(jun)).sentence == "You made no choices in this hand."


def test_the_result_sheet_waits_for_my_verdict_and_shows_nobody_elses(played, reviewed, mei, jun, page_for, settings):
    sheet, part = f"/tables/{played.id}/panels/result/?hand=1", f"/tables/{played.id}/hands/1/review/verdict/"
    assertContains(page_for(mei).get(sheet), f'data-follow="{part}"')
    held = page_for(mei).get(part, {"seen": "pending"})
    review = mei.reviews.get()
    assert (held.status_code, held.hold.topics, review.priority) == (204, (review.topic,), review.Priority.AWAITED)
    reviewed(mei)
    for answer in (page_for(mei).get(part, {"seen": "pending"}), page_for(mei).get(sheet)):
        assertContains(answer, "1 mistake cost about 4.5 points.")
        assertContains(answer, "<dd>−4.8</dd>")
        assertNotContains(answer, "data-edition")
    settings.PAIZHUO_REVIEW_ALL = False
    theirs = page_for(jun).get(sheet)
    assertContains(theirs, "Ask the coach how you played")
    assertNotContains(theirs, "data-follow")


def test_a_mistake_is_explained_in_my_replay_alone(played, mei, jun, api, page_for, client):
    review, replay = mei.reviews.get(), f"/tables/{played.id}/hands/1/"
    record = record_of(review.hand)
    # Had she played one of her last three cards, in place of them all.
    split, whole = play(from_names(["2C"])), record.moves[8].move
    options = (Option(whole, 30, 0), Option(split, 25.5, 0.2))
    store_analysis(review, record, Analysis(review.score, 12, (Decision(8, split, whole, 4.5, True, options, 3),)))
    reason = "You could have played all your cards and gone out."
    (decision,) = api(mei).get(f"/api/v1{replay}review/").json()["decisions"]
    assert (decision["reason"], decision["reason_kind"]) == (reason, "missed_finish")
    for path in (replay, replay + "review/panel/"):
        for shown in (reason, "(about 4.5 points more)", "<td>+25.5</td>", "From +12.0 at the deal"):
            assertContains(page_for(mei).get(path), shown)
        assertNotContains(page_for(jun).get(path), "data-decision")
    link = api(mei).post(f"/api/v1{replay}share/").json()["token"]
    assertNotContains(client.get(f"/replays/{link}/"), "data-decision")


@pytest.mark.parametrize(("deal", "score"), [(0, 0), (-3.2, 384), (0.4, -1)])
def test_the_chart_stays_in_its_frame(deal, score, reviewed, mei):
    for decisions in ([], reviewed(mei).decisions):
        chart = chart_of(deal, decisions, score, moves=9)
        corners = [tuple(map(float, corner.split())) for corner in chart.line[1:].split("L")]
        assert all(LEFT <= x <= RIGHT and TOP <= y <= BOTTOM for x, y in corners)
        assert [mark.y > mark.y_better for mark in chart.marks if mark.is_mistake] == [True] * bool(decisions)


def test_the_audit_checks_a_review_against_the_log(mei, coach):
    def found(**options):
        faults = (fault.description.partition("'s review ") for fault in audit_table(table.id, **options)[1])
        return [what for _whose, _review, what in faults if what]

    play_hand(table := seat_table("big_two", [mei], hands=1))
    make_review(mei.reviews.get().pk)
    review = mei.reviews.get()
    assert found() == []
    mei.reviews.update(mistake_count=9)
    assert found(rebuild=True) == [f"has mistake_count 9, and its decisions give {review.mistake_count}"]
    mei.reviews.update(lost=99)
    assert found(rebuild=True) == [f"has lost 99.0, and its decisions give {review.lost}"]
    index = review.decisions[0]["index"]
    table.moves.filter(index=index).update(source="timeout")
    assert found() == [f"judges a move {index} that they did not choose"]
    mei.reviews.update(seat=3)
    assert found() == ["is of a seat that was not theirs"]
