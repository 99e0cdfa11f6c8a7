import pytest
from django.core.cache.backends.dummy import DummyCache
from django.urls import reverse

from accounts import limits
from accounts.limits import FAILURES_FOR_LOGIN, MAIL_TO_ADDRESS, TooOften
from tests.accounts.conftest import PASSWORD, program_of


@pytest.fixture(autouse=True)
def _still_clock(time_machine):
    time_machine.move_to("2027-01-01T12:00:15Z", tick=False)


def use_up(rate, key):
    for _ in range(rate.limit):
        rate.check(key)


def test_a_limit_holds_for_its_key_and_its_window(time_machine):
    limits.Rate("test", 1, 3600).check("a")
    limits.Rate("test", 1, 3600).check("b")
    time_machine.shift(3584)
    with pytest.raises(TooOften) as refusal:
        limits.Rate("test", 1, 3600).check("a")
    time_machine.shift(refusal.value.wait)
    limits.Rate("test", 1, 3600).check("a")


def test_sign_ups_are_limited_by_address_unless_limits_are_off(stranger, settings):
    def sign_up(**extra):
        return stranger.post("/api/v1/accounts/", {"name": "Mei"}, **extra)

    use_up(limits.SIGN_UPS_FROM_ADDRESS, "127.0.0.1")
    answer = sign_up(HTTP_X_FORWARDED_FOR="192.0.2.1")
    assert (answer.status_code, answer.json()["code"], answer["Retry-After"]) == (429, "throttled", "3585")
    assert sign_up(REMOTE_ADDR="192.0.2.1").status_code == 201
    settings.PAIZHUO_THROTTLE = False
    assert sign_up().status_code == 201


def test_only_failed_sign_ins_count_and_only_against_that_login(client, stranger, make_member):
    def attempt(login, password):
        return stranger.post("/api/v1/tokens/", {"login": login, "password": password}).status_code

    make_member("Mei"), make_member("Wei")
    assert {attempt("Mei", PASSWORD) for _ in range(FAILURES_FOR_LOGIN.limit + 1)} == {201}
    assert {attempt("Mei", "wrong") for _ in range(FAILURES_FOR_LOGIN.limit)} == {401}
    assert (attempt(" MEI", PASSWORD), attempt("Wei", PASSWORD)) == (429, 201)
    page = client.post(reverse("accounts:sign_in"), {"username": "Mei", "password": PASSWORD})
    assert (page.status_code, page["Retry-After"]) == (429, "585")
    assert "10 minutes" in page.text


def test_every_spelling_of_a_number_shares_one_count(stranger, make_member):
    number = make_member().pk
    use_up(FAILURES_FOR_LOGIN, number)
    for login in (f"#{number}", f"00{number}"):
        assert stranger.post("/api/v1/tokens/", {"login": login, "password": PASSWORD}).status_code == 429


def test_a_sign_in_counts_if_it_also_tried_a_namesakes_password(stranger, make_member):
    make_member("Mei"), make_member("Mei", password="a guess")
    body = {"login": "Mei", "password": "a guess"}
    statuses = [stranger.post("/api/v1/tokens/", body).status_code for _ in range(FAILURES_FOR_LOGIN.limit + 1)]
    assert statuses == [201] * FAILURES_FOR_LOGIN.limit + [429]


def test_a_count_that_the_cache_loses_starts_again():
    limits.Rate("test", 1, 3600, DummyCache("forgets", {})).check("a")
    with pytest.raises(TooOften):
        limits.Rate("test", 0, 3600, DummyCache("forgets", {})).check("a")


def test_one_address_gets_only_so_much_mail_by_any_route(stranger, make_player, mailed_links):
    use_up(MAIL_TO_ADDRESS, "mei@example.com")
    body, answers = {"name": "Mei", "email": "MEI@example.com"}, []

    def ask():
        answers.append(stranger.post("/api/v1/accounts/", body))
        answers.append(stranger.post("/api/v1/password-resets/", body))
        answers.append(program_of(make_player()).put("/api/v1/me/email/", body))

    assert mailed_links(ask) == []
    assert [answer.status_code for answer in answers] == [201, 429, 429]


def test_the_api_is_limited_by_account(make_player, monkeypatch):
    monkeypatch.setattr(limits, "API_REQUESTS", limits.API_REQUESTS._replace(limit=2))
    mei, wei = program_of(make_player()), program_of(make_player("Wei"))
    answers = [program.get("/api/v1/me/") for program in (mei, mei, mei, wei)]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 200]
    assert answers[2]["Retry-After"] == "45"
