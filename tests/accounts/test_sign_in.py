from datetime import timedelta

import pytest
from django.core.management import call_command
from django.urls import reverse
from rest_framework.request import Request

from accounts import tokens
from accounts.authentication import BearerAuthentication
from accounts.backends import MAX_NAMESAKES
from accounts.limits import ApiThrottle
from accounts.links import personal_link
from accounts.models import User
from tests.accounts.conftest import PASSWORD, bearer, browser_of, program_of, signed_in


def new_token(client, login, password=PASSWORD):
    return client.post("/api/v1/tokens/", {"login": login, "password": password})


def test_a_password_gets_a_token_by_any_of_the_accounts_names(stranger, make_member):
    mei = make_member(email="Mei@example.com")
    for login in (mei.pk, str(mei.pk), f"#{mei.pk}", mei.username, "mei@EXAMPLE.com", " mei "):
        assert signed_in(bearer(new_token(stranger, login).json()["token"])) == mei.pk


def test_a_wrong_password_an_unknown_name_and_a_guest_are_refused_alike(stranger, make_member, make_player):
    make_member("Mei"), make_player("Wei")
    answers = [new_token(stranger, login, "wrong") for login in ("Mei", "Wei", "Nobody", "9" * 30, "²")]
    assert {(answer.status_code, answer.content) for answer in answers} == {(401, answers[0].content)}


def test_the_password_tells_namesakes_apart(stranger, make_member):
    first, second = make_member(password="the first one"), make_member(password="the second one")
    assert new_token(stranger, "Mei", "the first one").json()["account"] == first.pk
    assert new_token(stranger, "Mei", "the second one").json()["account"] == second.pk


def test_the_number_works_where_the_name_cannot(stranger, make_member):
    *_, last = (make_member() for _ in range(MAX_NAMESAKES + 1))
    make_member(str(last.pk))
    assert "player number" in new_token(stranger, "Mei").json()["detail"]
    assert new_token(stranger, last.pk).json()["account"] == last.pk


@pytest.mark.parametrize(("wanted", "reached"), [("/lobby/", "/lobby/"), ("https://example.com/", "/")])
def test_the_page_signs_in_and_goes_on_within_the_site(client, make_member, wanted, reached):
    mei = make_member(email=f"{'m' * 50}@example.com")
    answer = client.post(reverse("accounts:sign_in"), {"username": mei.email, "password": PASSWORD, "next": wanted})
    assert (answer.url, signed_in(client)) == (reached, mei.pk)
    client.post(reverse("accounts:sign_out"))
    assert signed_in(client) is None


def test_createsuperuser_makes_an_admin_who_can_sign_in(stranger, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", username="keeper", interactive=False, verbosity=0)
    assert User.objects.get(pk=new_token(stranger, "keeper").json()["account"]).is_superuser


def test_tokens_are_listed_and_revoked_by_their_owner_alone(make_player):
    mei, rival = program_of(make_player()), program_of(make_player("Wei"))
    made = mei.post("/api/v1/me/tokens/", {"label": " laptop "}).json()
    listed = mei.get("/api/v1/me/tokens/")
    assert [token["label"] for token in listed.json()] == ["laptop", ""]
    assert made["token"] not in listed.text
    assert rival.delete(f"/api/v1/me/tokens/{made['id']}/").status_code == 404
    assert mei.delete(f"/api/v1/me/tokens/{made['id']}/").status_code == 204
    answer = bearer(made["token"]).get("/api/v1/me/")
    assert (answer.status_code, answer.json()["code"]) == (401, "not_authenticated")


def test_the_page_shows_a_token_once_and_revokes_it(make_player):
    page = browser_of(mei := make_player())
    secret = page.post(reverse("accounts:tokens"), {"label": "bot"}).context["secret"]
    assert signed_in(bearer(secret)) == mei.pk
    assert secret not in page.get(reverse("accounts:tokens")).text
    page.post(reverse("accounts:revoke_token", args=[mei.tokens.get().pk]))
    assert signed_in(bearer(secret)) is None


def test_past_the_limit_the_oldest_token_goes(make_player, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_TOKENS", 2)
    mei = make_player()
    programs = [program_of(mei) for _ in range(3)]
    assert [signed_in(program) for program in programs] == [None, mei.pk, mei.pk]


def test_a_token_costs_one_query(make_player, rf, django_assert_num_queries):
    mei = make_player(pass_if_forced=True)
    headers = {"Authorization": f"Bearer {tokens.issue_token(mei)[1]}"}
    request = Request(rf.get("/", headers=headers), authenticators=[BearerAuthentication()])
    with django_assert_num_queries(1):
        assert ApiThrottle().allow_request(request, None)
        assert (request.user, request.user.date_joined) == (mei, mei.date_joined)
        assert request.user.pass_if_forced is True


def test_a_suspended_account_is_shut_out_by_every_way_in(client, stranger, make_member):
    mei = make_member()
    program, page, link = program_of(mei), browser_of(mei), personal_link(mei)
    User.objects.update(is_active=False)
    assert program.get("/api/v1/me/").status_code == page.get("/api/v1/me/").status_code == 401
    assert page.get(reverse("accounts:settings")).status_code == 302
    assert new_token(stranger, "Mei").json()["code"] == "suspended"
    assert stranger.post("/api/v1/tokens/from-link/", {"link": link}).json()["code"] == "suspended"
    assert "suspended" in client.post(reverse("accounts:open_link"), {"link": link, "confirmed": "yes"}).text
    assert "suspended" in client.post(reverse("accounts:sign_in"), {"username": "Mei", "password": PASSWORD}).text
    assert signed_in(client) is None


def test_a_guest_who_keeps_coming_is_never_signed_out(make_player, time_machine):
    time_machine.move_to("2027-01-01T00:00Z")
    page = browser_of(mei := make_player())
    for _visit in range(4):
        time_machine.shift(timedelta(days=200))
        assert signed_in(page) == mei.pk
