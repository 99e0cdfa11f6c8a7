import pytest

from config.refusals import Refused
from games.events.services import entering, hosting, limits, progress
from games.play.services.seating import open_table
from tests.events.support import in_play, make_event, seen


@pytest.mark.parametrize("host_plays", [True, False])
def test_an_account_is_in_only_so_many_events(api, monkeypatch, mei, host_plays):
    monkeypatch.setattr(limits, "MAX_EVENTS_AT_ONCE", 1)
    body = {"format": "league", "game": "red_ten", "host_plays": host_plays}
    answers = [api(mei).post("/api/v1/events/", body) for _ in range(2)]
    assert (answers[0].status_code, answers[1].data["code"]) == (201, "too_many_events")


def test_no_way_back_into_an_event_passes_the_limit(api, monkeypatch, mei, jun):
    monkeypatch.setattr(limits, "MAX_EVENTS_AT_ONCE", 1)
    event = make_event([mei, jun], "match", hands=1, bots=2)
    entering.leave(event.id, jun)
    other, (table,) = make_event([jun], "league"), in_play(event)
    for route, body in (("back", {}), ("join", {"invite": event.invite})):
        assert api(jun).post(f"/api/v1/events/{event.id}/{route}/", body).data["code"] == "too_many_events"

    def is_back_by_the_table():
        assert api(jun).post(f"/api/v1/tables/{table.id}/back/").status_code == 200
        progress.advance(event.id)
        assert table.seats.get(player=jun).left == seen(event, jun).me.left
        return not seen(event, jun).me.left

    assert not is_back_by_the_table()
    entering.leave(other.id, jun)
    assert is_back_by_the_table()
    assert api(jun).post(f"/api/v1/events/{event.id}/back/").status_code == 200


@pytest.mark.parametrize("has_begun", [True, False])
def test_a_match_counts_once_for_its_tables_whether_or_not_they_are_dealt(monkeypatch, mei, has_begun):
    monkeypatch.setattr(limits, "MAX_TABLES_AT_ONCE", 6)
    open_table(mei, "big_two")
    event = make_event([mei], "match", hands=3)
    if has_begun:
        hosting.start(event.id, mei)
    make_event([mei], "duplicate", hands=32)
    with pytest.raises(Refused) as refusal:
        make_event([mei], "match", hands=2)
    assert refusal.value.code == "too_many_tables"
    make_event([mei], "match", hands=1)
