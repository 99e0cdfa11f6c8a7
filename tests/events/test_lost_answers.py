"""A form that is sent again because its answer was lost makes no second event, account or announcement."""

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import User
from games.events.models.events import Entrant, Event
from tests.events.support import make_event
from tests.site.test_lost_answers import lose_the_answer

pytestmark = pytest.mark.django_db


def send_twice(browser, path, form):
    first = lose_the_answer(browser, path, form)
    assert browser.post(path, form).url == first.url
    return browser.get(first.url, follow=True)


@pytest.mark.parametrize(
    ("kind", "choices"), [("duplicate", {"open_for": 3600}), ("league", {"rounds": 2, "turn_seconds": 30})]
)
def test_a_repeat_leads_to_the_first_event(page_for, mei, kind, choices):
    send_twice(page_for(mei), reverse("new_event", args=[kind]), {"game": "big_two", "hands": 3} | choices)
    assert Event.objects.count() == 1


def test_a_stranger_takes_one_seat_even_if_it_was_the_last_and_the_next_gets_no_account(client, mei):
    event = make_event([mei], "match", hands=2, bots=2)
    path = reverse("event_invitation", args=[event.invite])
    assert len(send_twice(client, path, {"name": "Bo"}).context["in_play"]) == 2
    assert "Every place in this event is taken." in Client().post(path, {"name": "Lan"}, follow=True).text
    assert User.objects.count() == 2


def test_a_stranger_enters_the_daily_deal_once(client):
    page = send_twice(client, reverse("daily", args=["big_two"]), {"name": "Bo"})
    assert page.context["table"].event == Entrant.objects.get().event_id


def test_an_announcement_is_made_once(api, page_for, mei):
    event = make_event([mei], "league")
    send_twice(page_for(mei), reverse("event_announce", args=[event.id]), {"text": "Tea"})
    for _ in range(2):
        api(mei).post(f"/api/v1/events/{event.id}/announcements/", {"text": "Cake"}, headers={"Idempotency-Key": "1"})
    assert sorted(event.announcements.values_list("text", flat=True)) == ["Cake", "Tea"]
