import json
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.club.models import Club
from games.engine.records import read_record
from games.events.models.deals import Board
from games.events.models.events import Event
from games.events.selectors.hands import comparison
from games.events.services import daily, entering, hosting, progress
from games.play.selectors.hands import record_of
from games.play.selectors.states import read_state
from games.play.services.moves import make_move
from games.replays.scene import parting_scene
from games.texts.commentary import move_name
from tests.events.support import finish, make_event, my_tables, run_bots
from tests.support.tables import play_out, step
from tests.test_secrecy import CARD_NAME

pytestmark = pytest.mark.usefixtures("clock")
TODAY = "/daily/big_two/"


def play_deals(event, player, count=1):
    for _ in range(count):
        finish(my_tables(event, player)[-1])
    run_bots(event)


def test_the_form_makes_a_duplicate_that_its_host_may_join_later(page_for, mei):
    page, chosen = page_for(mei), {"game": "red_ten", "hands": 5, "open_for": 3600}
    assert page.post("/events/new/duplicate/", chosen | {"hands": 99}).context["form"].errors.keys() == {"hands"}
    made = page.post("/events/new/duplicate/", chosen, follow=True)
    event = Event.objects.get()
    assert (event.hand_count, event.closes_at, event.entrants.count()) == (5, timezone.now() + timedelta(hours=1), 0)
    assert "I will play too" in made.text
    joined = page.post(reverse("event_invitation", args=[event.invite]), follow=True)
    assert joined.request["PATH_INFO"] == my_tables(event, mei)[-1].get_absolute_url()


def test_one_tap_on_the_front_page_deals_and_looking_makes_nothing(page_for, client, mei):
    page = page_for(mei)
    assert "Be the first today" in page.get("/").text
    assert {visitor.get(url).status_code for visitor in (page, client) for url in ("/", TODAY)} == {200}
    assert not Event.objects.exists()
    first, again = (page.post(TODAY, follow=True).request["PATH_INFO"] for _ in range(2))
    assert first == again == my_tables(Event.objects.get(), mei)[0].get_absolute_url()
    assert "Closes at midnight tonight." in page.get(Event.objects.get().get_absolute_url()).text
    assert page.get("/daily/poker/").status_code == 404


@pytest.mark.parametrize("open_sign_up", [True, False])
def test_a_stranger_plays_by_the_link_if_the_club_lets_strangers_in_and_never_sees_its_names(client, jun, open_sign_up):
    Club.store(open_sign_up=open_sign_up)
    event = daily.todays("big_two")
    entering.join(event.id, jun, event.invite)
    landing = client.get(TODAY, {"day": "2027-01-04。"}).text
    assert ("Play today’s deal" in landing, "Jun" in landing, event.invite in landing) == (open_sign_up, False, False)
    assert client.post(TODAY, {"name": "Mei"}, follow=True).status_code == 200
    assert event.entrants.filter(player__name="Mei").exists() == open_sign_up


@pytest.mark.slow
def test_a_days_result_is_pasted_without_a_card_and_its_link_still_leads_somewhere_tomorrow(
    api, page_for, clock, settings, mei, jun
):
    page, event = page_for(mei), daily.todays("big_two")
    page.post(TODAY, follow=True)
    play_deals(event, mei, 3)
    text = api(mei).get(f"/api/v1/events/{event.id}/summary/").data["text"]
    *words, link = text.splitlines()
    assert link == f"{settings.PAIZHUO_URL}{TODAY}?day=2027-01-04"
    assert not CARD_NAME.search(text)
    assert "\n".join(words) in page.get(link, follow=True).text
    assert all(said in page.get("/").text for said in ("1-day streak", "My result"))

    clock.shift(timedelta(days=1))
    progress.advance(event.id)
    assert page.get(link).url == event.get_absolute_url()
    assert all(said in page_for(jun).get(link).text for said in ("has closed", "Play today’s deal", "Mei"))
    assert all(said in page.get(TODAY + "days/").text for said in ("1-day streak", "Your rank: 1", "?day=2027-01-04"))


def test_a_deal_is_compared_only_once_played_with_programs_apart_and_replayed_from_the_parting(
    api, page_for, make_player, mei, jun
):
    program = make_player("Prog", is_program=True)
    event = make_event([mei, jun, program], "duplicate", hands=2)
    for player in (mei, program):
        play_deals(event, player)
    address, page = reverse("event_compare", args=[event.id, 1]), page_for(mei)
    assert page_for(jun).get(address).url == event.get_absolute_url()
    assert address not in page_for(jun).get(event.get_absolute_url()).text

    for shown in (page.get(address), page.get(event.get_absolute_url())):
        assert [row.name for row in shown.context["programs"]] == ["Prog"]
        assert "Prog" not in [row.name for row in shown.context["people"]]
    compared = comparison(event, 1, mei)
    sheet = page.get(f"/tables/{compared.mine.table}/").text
    assert all(said in sheet for said in ("Sage (strong bot)", address, reverse("event_play", args=[event.id])))
    replay = page.get(reverse("replay", args=[compared.par.table, 1]))
    assert replay.context["parting"]["index"] == compared.par.parts_at
    assert "Make a link" not in replay.text

    hosting.close(event.id, mei)
    run_bots(event)
    assert page_for(jun).get(reverse("event_compare", args=[event.id, 2])).context["compared"].mine is None


def test_an_open_sheet_gets_the_strong_bots_score_when_it_finishes_later(page_for, mei):
    event, page = make_event([mei], "duplicate", hands=1), page_for(mei)
    finish(table := my_tables(event, mei)[0])
    first = page.get(table.get_absolute_url())
    assert "The strong bot is still playing your cards." in first.text
    shown = {key: first.context["state"][key] for key in ("results", "moves", "message", "version", "around")}
    run_bots(event)
    update = page.get(table.get_absolute_url() + "live/", shown).text
    sheet = update.partition('data-for-part="same-cards"')[2]
    assert ("Sage (strong bot)" in sheet, "still playing" in sheet) == (True, False)


def test_a_deal_keeps_its_number_in_a_replay_and_its_sheet_promises_no_points(page_for, mei):
    event, page = make_event([mei], "duplicate", hands=2), page_for(mei)
    for _ in range(2):
        finish(table := my_tables(event, mei)[-1])
    assert "<h1>Big Two · Hand 2 of 2</h1>" in page.get(reverse("replay", args=[table.id, 1])).text
    assert "You scored " in page.get(table.get_absolute_url()).text


def test_the_parting_names_both_moves(mei, jun):
    event = make_event([mei, jun], "duplicate", hands=1)
    mine, theirs = (my_tables(event, player)[0] for player in (mei, jun))
    run_bots(event)
    while len((view := read_state(theirs.id).hand.view(0)).legal_moves) == 1:
        step(mine)
        step(theirs)
        run_bots(event)
    chosen = [view.legal_moves[0], view.legal_moves[-1]]
    for table, player, move in zip((mine, theirs), (mei, jun), chosen, strict=True):
        table.refresh_from_db()
        make_move(table.id, player, table.turn, move)
        finish(table)
    scene = parting_scene(theirs.hand, mine.hand)
    assert scene["index"] == len(view.moves)
    assert [scene[whose]["words"] for whose in ("mine", "theirs")] == [move_name(view.ranking, move) for move in chosen]


def test_the_next_deal_is_reached_while_a_worker_is_halfway_to_opening_it(page_for, mei):
    event = make_event([mei], "duplicate", hands=2)
    play_out(my_tables(event, mei)[0])
    progress._step(event.id)
    assert event.boards.filter(stage=Board.Stage.READY).exists()
    reached = page_for(mei).get(reverse("event_play", args=[event.id])).url
    assert reached == my_tables(event, mei)[1].get_absolute_url()


def test_my_records_hold_no_playing_but_my_own(api, mei, jun):
    event = make_event([mei, jun], "duplicate", hands=2)
    play_deals(event, mei, 2)
    play_deals(event, jun)
    (line,) = api(jun).get("/api/v1/me/records/").getvalue().splitlines()
    assert read_record(json.loads(line)) == record_of(my_tables(event, jun)[0].hand)
    assert event.secret.encode() not in line
