from datetime import time

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from accounts.preferences import save_preferences
from tests.accounts.conftest import browser_of, program_of

CHOICES = {
    "name": "阿美",
    "language": "zh-hant",
    "time_zone": "Asia/Hong_Kong",
    "quiet_from": "22:00",
    "quiet_until": "08:00",
    "pass_if_forced": True,
    "is_program": True,
}


def test_every_preference_is_set_over_rest(make_player):
    program = program_of(make_player())
    me = program.patch("/api/v1/me/", CHOICES).json()
    assert me.items() >= CHOICES.items()
    assert program.patch("/api/v1/me/", me).json() == program.get("/api/v1/me/").json() == me
    assert program.patch("/api/v1/me/", {"quiet_from": None, "quiet_until": None}).json()["quiet_from"] is None


def test_every_preference_is_set_on_the_page(make_player):
    page = browser_of(make_player())
    page.post(reverse("accounts:preferences"), {"name": "Mei"})
    assert User.objects.get().pass_if_forced is None
    page.post(reverse("accounts:preferences"), CHOICES)
    assert page.get("/api/v1/me/").json().items() >= CHOICES.items()
    refused = page.post(reverse("accounts:preferences"), CHOICES | {"quiet_until": "08:01"})
    assert refused.context["form"].has_error("__all__", "long")


@pytest.mark.parametrize(
    "change",
    [
        {"name": ""},
        {"language": "fr"},
        {"language": ["en"]},
        {"time_zone": "Mars/Olympus"},
        {"time_zone": "../etc"},
        {"time_zone": "Asia"},
        {"quiet_until": "08:01"},
        {"quiet_until": "22:00"},
        {"quiet_until": None},
        {"quiet_until": "25:00"},
        {"quiet_until": "07:00+08:00"},
        {"quiet_until": 7},
        {"pass_if_forced": "yes"},
        {"is_program": None},
        {"email": "mei@example.com"},
        {"password": "correct horse"},
    ],
)
def test_a_bad_change_changes_nothing(make_player, change):
    program = program_of(make_player(quiet_from=time(22), quiet_until=time(7)))
    before = list(User.objects.values())
    answer = program.patch("/api/v1/me/", {"name": "Wei"} | change)
    assert (answer.status_code, answer.json()["code"]) == (400, "invalid")
    assert list(User.objects.values()) == before


def test_only_preferences_can_be_changed(make_player):
    program = program_of(make_player())
    before = list(User.objects.values())
    program.patch("/api/v1/me/", {"is_staff": True, "email_confirmed": True, "holiday_until": "2030-01-01T00:00Z"})
    assert list(User.objects.values()) == before


def test_saving_does_not_undo_a_suspension_made_meanwhile(make_player):
    mei = make_player()
    User.objects.update(is_active=False)
    save_preferences(mei, name="Wei")
    assert not User.objects.get().is_active


@pytest.mark.parametrize(
    ("asked", "spoken"),
    [
        *((region, "zh-hant") for region in ["zh-HK", "zh-TW", "zh-MO", "zh-Hant-HK", "zh-TW,zh;q=0.9"]),
        *((region, "zh-hans") for region in ["zh", "zh-CN", "zh-SG", "fr,zh-CN;q=0.5"]),
        ("fr", "en"),
    ],
)
def test_the_browser_chooses_the_language(client, db, asked, spoken):
    assert client.get(reverse("accounts:sign_in"), headers={"Accept-Language": asked})["Content-Language"] == spoken


@pytest.mark.parametrize("client_of", [browser_of, program_of])
def test_the_players_choice_comes_first_and_stays_theirs(make_player, client_of):
    def refusal(player):
        return client_of(player).get("/api/v1/me/password/", headers={"Accept-Language": "en"}).json()["detail"]

    assert not refusal(make_player(language="zh-hans")).isascii()
    assert refusal(make_player()).isascii()


def test_the_switch_serves_strangers_and_players(client, make_player):
    page = browser_of(make_player(language="en"))
    for reader in (client, page):
        reader.post(reverse("accounts:set_language"), {"language": "zh-hant"})
        assert reader.get(reverse("accounts:sign_in"))["Content-Language"] == "zh-hant"
    page.post(reverse("accounts:preferences"), {"name": "Mei", "language": ""})
    assert page.get(reverse("accounts:settings"))["Content-Language"] == "en"


def test_mail_follows_the_browser_at_sign_up_without_making_it_a_choice(stranger):
    stranger.post("/api/v1/accounts/", {"name": "Mei"}, headers={"Accept-Language": "zh-HK"})
    assert (User.objects.get().language, User.objects.get().preferred_language) == ("", "zh-hant")


@pytest.mark.parametrize(
    ("chosen", "detected", "shown"),
    [
        ("Asia/Tokyo", "Europe/Paris", "9:30 p.m."),
        ("", "America%2FToronto", "7:30 a.m."),
        ("", "../x", "12:30 p.m."),
    ],
)
def test_a_holiday_is_shown_in_the_readers_zone(make_player, time_machine, chosen, detected, shown):
    time_machine.move_to("2027-01-01T12:30Z", tick=False)
    page = browser_of(make_player(time_zone=chosen))
    page.cookies["zone"] = detected
    assert f"Jan. 4, 2027, {shown}" in page.post(reverse("holiday"), {"days": 3}, follow=True).text
    assert timezone.get_current_timezone_name() == "UTC"
    assert page.get("/api/v1/me/").json()["holiday_until"] == "2027-01-04T12:30:00Z"


def test_a_holiday_keeps_to_the_allowance(make_player, time_machine):
    time_machine.move_to("2027-01-01T12:00Z", tick=False)
    page = browser_of(make_player())
    page.post(reverse("holiday"), {"days": 10})
    time_machine.move_to("2027-01-03T11:00Z", tick=False)
    assert "You have 28 days" in page.post(reverse("end_holiday"), follow=True).text
    assert page.post(reverse("holiday"), {"days": 29}).context["form"].errors == {
        "days": ["You have 28 days of holiday left."]
    }


def test_the_switch_names_each_language_in_that_language(client, db):
    page = client.get(reverse("accounts:sign_in"), headers={"Accept-Language": "zh-CN"}).text
    for label in ('lang="en">English<', 'lang="zh-hans">简体中文<', 'lang="zh-hant">繁體中文<'):
        assert label in page
