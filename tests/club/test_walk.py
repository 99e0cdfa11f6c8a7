"""Walks every page of the admin, found from its routes and its links, so that a new one is walked too."""

import html
import re
from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from games.club.admin.base import log
from games.club.admin.site import site
from games.club.roles import Role, set_role
from games.engine import GAMES
from games.events.models.events import Event
from games.play.models.hands import Hand, LoggedMove
from games.play.models.seats import Seat
from games.play.models.tables import Table
from games.points.models import Season
from tests.events.support import make_event
from tests.pad.support import enter_big_two
from tests.points.support import open_balance, save_season
from tests.support.routes import routes
from tests.support.tables import play_hand, seat_table, step

pytestmark = pytest.mark.slow

NOT_PAGES = {None, "logout", "jsi18n", "login", "first_admin"}


def addresses():
    """Each route, for every object of the model that it names."""
    for route in (found for path, found in routes() if path.startswith("/admin/") and found.name not in NOT_PAGES):
        model = next((model for model in site._registry if model._meta.model_name in route.name.split("_")), None)
        ids = list(model._default_manager.values_list("pk", flat=True)) if model else []
        choices = {"pk": ids, "object_id": ids, "game": GAMES, "extension": ["csv"], "app_label": ["games"]}
        arguments = [{}]
        for name in route.pattern.regex.groupindex:
            arguments = [each | {name: value} for each in arguments for value in choices[name]]
        assert arguments, f"The walk has nothing to show {route.name}."
        yield from (reverse(f"admin:{route.name}", kwargs=each) for each in arguments)


def walk(client):
    """What each address answers, with the sorts and filters that its pages link to."""
    pages, queue = {}, sorted(addresses())
    while queue:
        address = queue.pop()
        if address not in pages:
            response = client.get(address, follow=True)
            assert response.status_code in (200, 403, 404), address
            pages[address] = re.sub(r'(csrfmiddlewaretoken" value|csrf-token" content)="\w+"', "", response.text)
            if "?" not in address:
                queue += [address + html.unescape(query) for query in re.findall(r'href="(\?[^"]+)"', response.text)]
    return pages


@pytest.fixture
def club(clock, club_admin, make_player, easy_points):
    """The admin plays in a Big Two hand after an ended one, and sits in a Red Ten reveal that is still sealed.

    Mei has begun a duplicate.
    """
    mei = make_player("Mei", email="mei@club.example", email_confirmed=True)
    big_two = seat_table("big_two", [club_admin, mei])
    play_hand(big_two)
    for _move in range(3):
        step(big_two)
    red_ten = seat_table("red_ten", [mei, club_admin])
    step(red_ten)
    make_event([mei], "duplicate", hands=1)
    save_season(Season(name="Winter", first_day=timezone.now().date(), last_day=timezone.now().date()))
    open_balance(mei, "red_ten", 5, club_admin)
    enter_big_two(club_admin, [club_admin, mei, make_player("Jun"), make_player("Bo")])
    log(club_admin, mei, "Something.")
    return {"mei": mei, "big_two": big_two, "red_ten": red_ten}


@transaction.atomic
def change_every_secret(club):
    soon = timezone.now() - timedelta(minutes=1)
    in_play = Hand.objects.filter(ended_at=None)
    sealed = LoggedMove.objects.filter(table=club["red_ten"])
    assert sealed.exists()
    for table in Table.objects.all():
        Table.objects.filter(pk=table.pk).update(
            restore_secret="e" * 64,
            secret="f" * 64,
            randomness=["ab" * 8],
            wake_at=soon,
            wake_attempts=3,
            invite=table.invite[::-1],
        )
    Event.objects.update(secret="d" * 64, restore_secret="c" * 64, invite="another", wake_at=soon)
    # Cards that have been played stay where they are, or the hand would not replay. So do the tens: four would end it.
    for hand in in_play:
        played = set(" ".join(hand.moves.values_list("cards", flat=True)).split()) | {"TD", "TH", "TC", "TS"}
        free = [card for cards in hand.deal for card in cards if card not in played]
        swap = dict(zip(free, reversed(free), strict=True))
        in_play.filter(pk=hand.pk).update(deal=[[swap.get(card, card) for card in cards] for cards in hand.deal])
    red_seats = [
        seat for seat, cards in enumerate(in_play.get(table=club["red_ten"]).deal) if {"TD", "TH"} & set(cards)
    ]
    for move in sealed.filter(seat__in=red_seats):
        sealed.filter(pk=move.pk).update(action="ready" if move.action == "reveal" else "reveal")
    LoggedMove.objects.filter(source=LoggedMove.Source.PLAYER).update(source=LoggedMove.Source.ORDER)
    orders = {"plays": [["2S"]], "otherwise": "pass", "spare_teammate": False}
    Seat.objects.filter(player=club["mei"]).update(stored_orders=orders, order_at=soon)
    club["mei"].notices.filter(kind__in=["turn", "reminder"]).delete()  # A turn that an order answers has none.
    User.objects.filter(pk=club["mei"].pk).update(pass_if_forced=True, email="other@club.example")
    club["mei"].one_time_links.create(digest="b" * 64, expires_at=timezone.now() + timedelta(days=7))


def test_no_page_depends_on_any_secret(office, club):
    before = walk(office)
    change_every_secret(club)
    after = walk(office)
    for address in before:
        assert before[address].splitlines() == after[address].splitlines(), address
    assert len(before) > 80
    assert club["mei"].email not in "".join(before.values())


@pytest.mark.parametrize(
    ("model", "lookup"),
    [
        ("games_table", "secret__startswith=a"),
        ("games_table", "wake_at__isnull=True"),
        ("games_table", "invite__startswith=a"),
        ("games_table", "hand__deal__icontains=2S"),
        ("games_table", "seats__player__pass_if_forced=1"),
        ("games_table", "_to_field=invite&_popup=1&invite=a"),
        ("games_event", "secret__startswith=a"),
        ("games_event", "invite__startswith=a"),
        ("games_hand", "table__secret__gt=8"),
        ("games_hand", "moves__source=order"),
        ("games_entry", "hand__table__wake_at__isnull=True"),
        ("games_season", "id__gt=0"),
        ("accounts_user", "password__startswith=m"),
        ("accounts_user", "email__startswith=m"),
        ("accounts_user", "seats__order_at__isnull=True"),
        ("admin_logentry", "user__email__startswith=m"),
    ],
)
def test_the_query_string_cannot_ask_about_a_secret(office, model, lookup):
    assert office.get(f"{reverse(f'admin:{model}_changelist')}?{lookup}").status_code == 400


def test_searching_for_a_secret_finds_nothing(office, club):
    table = Table.objects.get(pk=club["big_two"].pk)
    for model in site._registry:
        if site._registry[model].search_fields:
            url = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
            for secret in (table.secret[:12], table.invite, club["mei"].email, table.hand.deal[0][0] + '",'):
                assert office.get(url, {"q": secret}).context["cl"].result_count == 0


def test_moves_and_hands_cannot_be_changed_or_deleted(office, club):
    hand = Hand.objects.exclude(ended_at=None).get()
    for view in ("change", "delete"):
        assert office.post(reverse(f"admin:games_hand_{view}", args=[hand.pk]), {"post": "yes"}).status_code == 403
    assert LoggedMove not in site._registry


def test_a_grade_keeper_can_manage_grades_and_nothing_else(club, page_for):
    set_role(club["mei"], Role.GRADE_KEEPER)
    client, entries = page_for(club["mei"]), LogEntry.objects.count()
    for address in addresses():
        is_theirs = address == "/admin/" or address.startswith("/admin/grades/")
        assert (client.get(address).status_code == 200) == is_theirs, address
        assert is_theirs or client.post(address, {"post": "yes"}).status_code in (302, 403), address
    assert LogEntry.objects.count() == entries
    links = set(re.findall(r'href="(/admin/[^"]+)"', client.get("/admin/").text))
    assert links == {f"/admin/grades/{game}/" for game in GAMES}


def test_players_and_strangers_get_no_page(club, page_for, client):
    player = page_for(club["mei"])
    for address in addresses():
        for visitor in (player, client):
            assert visitor.get(address).url.startswith("/admin/login/"), address
    assert player.get("/admin/", follow=True).status_code == 403
    assert client.get("/admin/", follow=True).redirect_chain[-1][0] == f"{reverse('accounts:sign_in')}?next=/admin/"
