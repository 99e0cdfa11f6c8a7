from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.links import use_link
from accounts.services import anonymise
from games.club.admin.base import page_of
from games.club.models import Club
from games.club.roles import Role, role_of
from games.play.models.tables import Table
from games.points.models import Entry, Season, Standing, player_code
from games.points.selectors.ledger import standings_of
from games.points.services.ledger import adjust
from games.points.tasks import count_unfinished_seasons
from tests.club.support import logged
from tests.support.tables import play_hand, seat_table, sweep_now


def do(office, action, subject, **answers):
    response = office.post(reverse(f"admin:{action}", args=[subject.pk]), answers)
    subject.refresh_from_db()
    return response


def found(office, model, words):
    return list(office.get(reverse(f"admin:{model}_changelist"), {"q": words}).context["cl"].result_list)


@pytest.fixture
def mei(make_player):
    return make_player("Mei")


@pytest.fixture
def table(mei, easy_points):
    return seat_table("big_two", [mei])


def test_players_and_tables_are_found(office, mei, table, make_player):
    seat_table("big_two", [make_player("Wen")])
    assert found(office, "accounts_user", "mei") == found(office, "accounts_user", player_code(mei)) == [mei]
    assert found(office, "accounts_user", str(mei.pk)) == [mei]
    for words in ("Mei", table.pk.hex[:8], f"https://club.example{table.get_absolute_url()}"):
        assert found(office, "games_table", words) == [table]


def test_an_adjustment_needs_a_reason_counts_once_and_is_logged(office, mei):
    form = {"game": "red_ten", "points": -20, "earlier": 0}
    assert do(office, "user_adjust", mei, **form, reason=" ").context["form"].errors
    do(office, "user_adjust", mei, **form, reason="Table talk")
    assert "adjusted after you opened" in do(office, "user_adjust", mei, **form, reason="Table talk").text
    assert list(mei.entries.values_list("points", "reason", "by__name")) == [(-20, "Table talk", "Auntie")]
    assert logged() == [("Auntie", "Mei", "Adjusted Red Ten points by -20: Table talk")]


def test_a_hand_is_voided_once(office, mei, table):
    play_hand(table)
    hand = table.hands.get(number=1)
    assert "Void the hand" in office.get(page_of(hand)).text
    assert f"Mei {hand.scores[0]:+}" in office.get("/admin/games/hand/").text
    do(office, "hand_void", hand, reason="A misdeal")
    assert "Voided hand" in office.get("/admin/games/hand/").text
    assert "already been voided" in do(office, "hand_void", hand, reason="Again").text
    assert standings_of(mei)["big_two"]["points"] == 0
    assert list(mei.entries.order_by("id").values_list("kind", flat=True)) == [Entry.Kind.HAND, Entry.Kind.VOID]
    assert [message for _who, _what, message in logged()] == ["Voided the hand: A misdeal"]


def test_suspending_shuts_a_player_out_until_it_is_lifted(office, mei, page_for):
    phone = page_for(mei)
    do(office, "user_suspend", mei)
    assert phone.get("/api/v1/me/").status_code == 401
    assert "Lift the suspension first" in do(office, "user_sign_in_link", mei).text
    do(office, "user_reinstate", mei)
    assert phone.get("/api/v1/me/").status_code == 200


def test_a_deleted_account_cannot_be_brought_back(office, mei):
    anonymise(mei)
    assert office.get(page_of(mei)).context["admin_actions"] == []
    assert do(office, "user_reinstate", mei).status_code == 404


def test_a_sign_in_link_is_shown_once_and_works(office, mei):
    link = do(office, "user_sign_in_link", mei).context["link"]
    assert logged() == [("Auntie", "Mei", "Made a sign-in link.")]
    assert link not in office.get(page_of(mei)).text
    assert use_link(link) == mei
    assert mei.admin_link_at


def test_the_site_always_keeps_an_admin(office, club_admin, mei, page_for):
    assert "only admin" in do(office, "user_role", club_admin, role="player").text
    assert "suspend yourself" in do(office, "user_suspend", club_admin).text
    do(office, "user_role", mei, role="admin")
    assert "No other admin has signed in" in do(office, "user_role", club_admin, role="player").text
    page_for(mei)
    do(office, "user_role", club_admin, role="grade_keeper")
    assert (role_of(mei), role_of(club_admin)) == (Role.ADMIN, Role.GRADE_KEEPER)


@pytest.mark.parametrize("timed", [True, False])
def test_a_tables_page_gives_its_clock_only_if_it_has_one(office, table, timed):
    Table.objects.update(timed=timed)
    assert ("Time for a turn" in office.get(page_of(table)).text) is timed


def test_a_table_is_paused_resumed_and_ended(office, table):
    do(office, "table_pause", table)
    assert table.halt == "paused"
    do(office, "table_resume", table)
    assert table.halt == ""
    do(office, "table_end", table)
    assert (table.status, table.ending) == ("finished", "stopped")
    assert "Ended by the admin" in office.get(page_of(table)).text
    assert len(logged()) == 3


@pytest.mark.parametrize(
    ("halt", "offered"), [("", ["Pause"]), ("clocks_paused", ["Pause"]), ("paused", ["Resume"]), ("asleep", [])]
)
def test_a_tables_page_offers_only_what_can_be_done(office, table, halt, offered):
    Table.objects.update(halt=halt, halted_at=timezone.now() if halt else None)
    assert [title for title, *_ in office.get(page_of(table)).context["admin_actions"]] == [*offered, "End the table"]


@pytest.mark.parametrize("query", ["game=%00", "kind__exact=%00", f"player={10**30}"])
def test_a_filter_that_no_database_could_take_is_a_bad_request(office, query):
    assert office.get(f"{reverse('admin:games_entry_changelist')}?{query}").status_code == 400


def test_every_clock_is_paused_and_resumed(office, table):
    office.post(reverse("admin:pause_clocks"))
    assert "Every clock on this site is paused" in office.get(page_of(table)).text
    assert "Resume every clock" in office.get("/admin/").text
    office.post(reverse("admin:resume_clocks"))
    table.refresh_from_db()
    assert (table.halt, Club.load().clocks_paused) == ("", False)


def test_settings_are_checked_and_saved(office):
    refused = office.post(reverse("admin:settings"), {"least_people": 9, "time_zone": "Mars/Olympus"})
    assert refused.context["form"].errors.keys() == {"least_people", "time_zone"}
    assert '<option value="Asia/Hong_Kong">Asia/Hong Kong' in refused.text
    office.post(reverse("admin:settings"), {"least_people": 3, "time_zone": "Asia/Hong_Kong"})
    club = Club.load()
    assert (club.open_sign_up, club.least_people, club.zone.key) == (False, 3, "Asia/Hong_Kong")


def test_a_season_counts_what_is_already_in_it_and_can_be_deleted(office, mei, django_capture_on_commit_callbacks):
    adjust(mei, "red_ten", 5, "A cup", None)
    today, add = timezone.now().date(), reverse("admin:games_season_add")
    days = {"name": "Winter", "first_day": today - timedelta(days=1)}
    assert "cannot end before" in office.post(add, days | {"last_day": today - timedelta(days=2)}).text
    with django_capture_on_commit_callbacks(execute=True):
        office.post(add, days | {"last_day": today + timedelta(days=1)})
    season = Season.objects.get()
    assert Standing.objects.get(season=season).points == 5
    office.post(reverse("admin:games_season_delete", args=[season.pk]), {"post": "yes"})
    assert (Season.objects.count(), Standing.objects.get().points) == (0, 5)


def test_the_health_panel_says_whether_the_sweep_runs(office):
    assert "Clocks are stopped" in office.get("/admin/").text
    sweep_now()
    assert "Keeping up" in office.get("/admin/").text


def test_a_season_whose_counting_was_cut_short_is_counted_later(office, mei, time_machine):
    adjust(mei, "big_two", 7, "Won a cup", None)
    # The test's transaction is never committed, so the counting that should follow never begins.
    office.post(reverse("admin:games_season_add"), {"name": "All", "first_day": "2000-01-01", "last_day": "2100-01-01"})
    assert not Standing.objects.exclude(season=None).exists()
    time_machine.move_to(timezone.now() + timedelta(minutes=3))
    count_unfinished_seasons()
    assert Standing.objects.get(season=Season.objects.get(counting_since=None)).points == 7
