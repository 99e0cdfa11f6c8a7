import logging
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from accounts.models import User
from accounts.passwords import MAX_PASSWORD_LENGTH
from config.logs import DiscreetFormatter
from games.club.admin.first_admin import setup_link
from games.club.roles import admins

pytestmark = pytest.mark.django_db
FORM = {"name": "Auntie", "password": "plum blossom tea"}


def test_the_link_makes_one_admin_and_only_when_its_form_is_sent(client):
    link = setup_link()
    assert client.get(link).status_code == 200
    assert not User.objects.exists()

    assert "Run the club" in client.post(link, FORM, follow=True).text
    assert admins().get().check_password(FORM["password"])
    assert setup_link() is None
    assert Client().post(link, FORM).status_code == 404
    assert User.objects.count() == 1


def test_the_admins_password_may_be_as_long_as_a_players(client):
    longest = "p" * MAX_PASSWORD_LENGTH
    assert client.post(setup_link(), FORM | {"password": longest + "p"}).context["form"].errors
    client.post(setup_link(), FORM | {"password": longest})
    assert admins().get().check_password(longest)


def test_it_can_promote_the_player_who_is_signed_in(make_player, page_for):
    mei = make_player("Mei")
    page_for(mei).post(setup_link(), {"promote": ""})
    assert admins().get() == mei


def test_a_used_link_stays_dead_when_the_site_loses_its_admin(client):
    link = setup_link()
    client.post(link, FORM)
    User.objects.update(is_active=False)
    assert Client().get(link).status_code == 404
    assert Client().get(setup_link()).status_code == 200


def test_the_link_is_masked_in_logs():
    record = logging.makeLogRecord({"msg": f"Forbidden: {setup_link()}"})
    assert DiscreetFormatter().format(record).endswith("/admin/setup/***/")


def test_an_old_or_altered_link_does_nothing(client):
    link = setup_link()
    assert client.post(link.replace("/admin:", "/other:"), FORM).status_code == 404
    with time_machine.travel(timezone.now() + timedelta(days=2)):
        assert client.post(link, FORM).status_code == 404
    assert not User.objects.exists()


@pytest.mark.parametrize("form", [{"promote": ""}, FORM | {"password": ""}, FORM | {"password": "123"}])
def test_a_bad_form_leaves_the_link_good(client, form):
    link = setup_link()
    assert client.post(link, form).context["form"].errors
    assert client.post(link, FORM).status_code == 302
