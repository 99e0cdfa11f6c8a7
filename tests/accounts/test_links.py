from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import reverse

from accounts.links import issue_sign_in_link, personal_link, secret_in
from accounts.models import OneTimeLink, User
from tests.accounts.conftest import bearer, browser_of, program_of, signed_in

WARNING = "An admin made a sign-in link to your account"


def confirm(link):
    client = Client()
    client.post(reverse("accounts:open_link"), {"link": link, "confirmed": "yes"})
    return client


@pytest.mark.parametrize("make_link", [personal_link, issue_sign_in_link])
def test_a_link_does_nothing_until_it_is_confirmed(client, make_player, make_link):
    link = make_link(mei := make_player())
    address = urlsplit(link)
    assert (address.path, address.query) == (reverse("accounts:open_link"), "")
    stored = [*User.objects.values(), *OneTimeLink.objects.values()]
    assert address.fragment[-32:] not in str(stored)

    assert client.get(address.path).status_code == 200
    assert "Continue as <bdi>Mei</bdi>" in client.post(address.path, {"link": f"#{address.fragment}"}).text
    assert signed_in(client) is None
    assert [*User.objects.values(), *OneTimeLink.objects.values()] == stored
    assert signed_in(confirm(f" {link}\n")) == mei.pk


def test_another_site_cannot_confirm_a_link(make_player):
    body = {"link": personal_link(make_player()), "confirmed": "yes"}
    assert Client(enforce_csrf_checks=True).post(reverse("accounts:open_link"), body).status_code == 403


def test_the_personal_link_can_be_seen_and_used_again(stranger, make_player):
    mei = make_player()
    link = program_of(mei).get("/api/v1/me/link/").json()["link"]
    page = confirm(link).get(reverse("accounts:link"))
    assert secret_in(link) in page.text
    assert "no-store" in page["Cache-Control"]
    token = stranger.post("/api/v1/tokens/from-link/", {"link": link}).json()["token"]
    assert signed_in(bearer(token)) == mei.pk


@pytest.mark.parametrize("route", ["/api/v1/me/link/", "/settings/link/replace/"])
def test_replacing_the_link_shuts_out_whoever_had_one(make_player, route):
    mei = make_player()
    old, one_time, mine = personal_link(mei), issue_sign_in_link(mei), browser_of(mei)
    intruder = confirm(old)
    mine.post(route)
    assert [signed_in(client) for client in (intruder, confirm(old), confirm(one_time))] == [None] * 3
    assert signed_in(mine) == signed_in(confirm(mine.get("/api/v1/me/link/").json()["link"])) == mei.pk


def test_a_link_opens_no_other_account(make_player):
    mei, wei = make_player(), make_player("Wei")
    assert signed_in(confirm(personal_link(mei).replace(f"#{mei.pk}-", f"#{wei.pk}-"))) is None


@pytest.mark.parametrize("route", ["open_link", "confirm_email", "open_reset_link"])
@pytest.mark.parametrize("link", ["", "#", "-", "1-", "\0", "é-é.é", "9" * 5000 + "-", "MQ.x", "AA.x", "_w.x", "a:b:c"])
def test_a_broken_link_says_so(client, make_player, route, link):
    make_player()
    answer = client.post(reverse(f"accounts:{route}"), {"link": link, "confirmed": "yes"}, follow=True)
    assert "link does not work" in answer.text
    assert signed_in(client) is None


def test_a_one_time_link_works_once_and_for_a_week(make_player, time_machine):
    time_machine.move_to("2027-01-01T00:00Z")
    mei, wei = make_player(), make_player("Wei")
    used, left = issue_sign_in_link(mei), issue_sign_in_link(wei)
    time_machine.shift(timedelta(days=6))
    assert [signed_in(confirm(used)), signed_in(confirm(used))] == [mei.pk, None]
    time_machine.shift(timedelta(days=2))
    assert signed_in(confirm(left)) is None


def test_whoever_uses_an_admins_link_cannot_hide_it_from_the_player(make_player):
    own = browser_of(mei := make_player())
    assert WARNING not in own.get(reverse("accounts:settings")).text
    other = confirm(issue_sign_in_link(mei))
    other.cookies["admin_link_seen"] = int(mei.admin_link_at.timestamp())
    assert WARNING not in other.get(reverse("accounts:settings")).text
    assert WARNING in own.get(reverse("accounts:settings")).text
    assert own.get("/api/v1/me/").json()["admin_link_at"] is not None


def test_only_a_one_time_link_lets_a_forgotten_password_be_replaced(make_member):
    mei, new = make_member(), {"password": "a new password", "again": "a new password"}
    assert confirm(personal_link(mei)).post(reverse("accounts:password"), new).status_code == 200
    locked_out = confirm(issue_sign_in_link(mei))
    assert locked_out.post(reverse("accounts:password"), new).status_code == 302
    assert User.objects.get().check_password("a new password")
    assert locked_out.post(reverse("accounts:password"), new).status_code == 200


def test_a_guest_is_reminded_until_the_link_is_saved(make_player):
    page = browser_of(make_player())
    assert "Save your link" in page.get("/").text
    page.post(reverse("accounts:link"))
    assert "Save your link" not in page.get("/").text
