import json
import re

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.links import issue_sign_in_link, personal_link
from accounts.models import User
from accounts.services import DELETED_NAME
from games.play.models.tables import Table
from games.play.services.holidays import start_holiday
from games.points.models import Member
from games.site.services import delete_account
from tests.accounts.conftest import browser_of, program_of, signed_in
from tests.support.tables import play_hand, play_out, seat_table

# Each relation to a player: where the export has it, and whether its rows outlive the account.
RELATIONS = {
    "accounts.IdempotencyKey.player": ("idempotency_keys", False),
    "accounts.OneTimeLink.player": ("one_time_links", False),
    "accounts.Token.player": ("tokens", False),
    "accounts.User_groups.user": ("groups", False),
    "accounts.User_user_permissions.user": ("permissions", False),
    "admin.LogEntry.user": ("admin_actions", True),
    "games.Announcement.author": ("announcements", False),
    "games.Channel.player": ("channels", False),
    "games.Entrant.player": ("event_entries", True),
    "games.Entry.by": ("admin_actions", True),
    "games.Entry.player": ("ledger", True),
    "games.Event.host": ("events", False),
    "games.Holiday.player": ("holidays", False),
    "games.Member.player": ("membership", False),
    "games.Message.author": ("chat", False),
    "games.Notebook.player": ("notes", False),
    "games.Notice.player": ("notices", False),
    "games.PadHand.entered_by": ("pad_hands_entered", True),
    "games.PadLine.player": ("pad_hands", True),
    "games.RatedHand.player": ("rated_hands", False),
    "games.Review.player": ("reviews", False),
    "games.Seat.player": ("tables", True),
    "games.Seat.successor": ("tables", False),
    "games.ShareLink.player": ("shared_replays", False),
    "games.Standing.player": ("standings", True),
    "games.Table.host": ("tables", True),
    "games.Table.turned_away": ("turned_away_from", False),
    "games.Table_turned_away.user": ("turned_away_from", False),
    "games.Tenure.player": ("seats_held", True),
    "games.WatchLink.player": ("watch_links", False),
}


def relations():
    found = (field for field in User._meta.get_fields(include_hidden=True) if field.auto_created and not field.concrete)
    return {f"{relation.related_model._meta.label}.{relation.field.name}": relation for relation in found}


@pytest.fixture
def mei(make_member):
    return make_member("Meilin", email="meilin@example.com", email_confirmed=True, time_zone="Asia/Macau")


@pytest.fixture
def wei(make_player):
    return make_player("Wei")


@pytest.fixture
def table(mei, wei, easy_points):
    """The second hand is in play, and Mei has left traces everywhere."""
    table = seat_table("big_two", [mei, wei], hands=3)
    play_hand(table)
    mei.chat_messages.create(table=table, text="Meilin says hello")
    mei.notebooks.update_or_create(table=table, defaults={"notes": "Meilin remembers"})
    wei.notebooks.update_or_create(table=table, defaults={"notes": "a rival's secret"})
    table.turned_away.add(mei)
    mei.share_links.create(hand=table.hands.get(number=1))
    mei.watch_links.create(table=table)
    Member.objects.create(player=mei, name="Meilin")
    start_holiday(mei, 2)
    issue_sign_in_link(mei)
    return table


def test_the_export_covers_every_model_that_refers_to_a_player(mei):
    assert relations().keys() == RELATIONS.keys()
    assert program_of(mei).get("/api/v1/me/export/").json().keys() >= {key for key, _kept in RELATIONS.values()}


def test_the_export_has_my_data_and_no_secret(mei, table):
    download = browser_of(mei).get(reverse("download_data"))
    assert download["Content-Disposition"].startswith("attachment")
    data = download.json()
    assert (data["account"]["email"], data["notes"][0]["notes"]) == (mei.email, "Meilin remembers")
    assert (len(data["ledger"]), len(data["chat"])) == (1, 1)
    for secret in (mei.password, mei.link_salt, table.secret, table.secret_of_hand(2), "a rival's secret"):
        assert secret not in download.text

    assert [record["number"] for record in data["tables"][0].pop("records")] == [1]
    in_play = table.hands.get(number=2)
    played = " ".join(in_play.moves.values_list("cards", flat=True)).split()
    assert set(re.findall(r'"([2-9TJQKA][DCHS])"', json.dumps(data))) == {*in_play.deal[0], *played}


def test_deleting_leaves_nothing_that_names_or_opens_the_account(stranger, mei, table):
    program, page, link = program_of(mei), browser_of(mei), personal_link(mei)
    assert program.delete("/api/v1/me/").status_code == 204
    assert (signed_in(program), signed_in(page)) == (None, None)
    assert stranger.post("/api/v1/tokens/from-link/", {"link": link}).json()["code"] == "bad_link"
    database = str([list(model._base_manager.values()) for model in apps.get_models()]).lower()
    assert "meilin" not in database
    assert "asia/macau" not in database
    for name, relation in relations().items():
        _key, kept = RELATIONS[name]
        assert kept or not relation.related_model.objects.filter(**{relation.field.name: mei}).exists(), name


def test_others_games_stay_whole_and_go_on(api, mei, wei, table):
    def first_hand():
        return api(wei).get(f"/api/v1/tables/{table.id}/hands/1/").json()

    before, page = first_hand(), browser_of(mei)
    assert page.post(reverse("delete_account")).status_code == 200
    assert page.post(reverse("delete_account"), {"sure": "on"}).status_code == 302
    before["players"][0]["name"] = DELETED_NAME
    assert first_hand() == before
    play_out(table)
    assert Table.objects.get().ending == Table.Ending.PLAYED_OUT
    assert not mei.notices.exists()


def test_deleting_locks_the_player_before_any_table(mei):
    with CaptureQueriesContext(connection) as queries:
        delete_account(mei)
    first = next(query["sql"] for query in queries if query["sql"].startswith("SELECT"))
    assert 'FROM "accounts_user"' in first
    assert first.endswith("FOR NO KEY UPDATE") == connection.features.has_select_for_update
