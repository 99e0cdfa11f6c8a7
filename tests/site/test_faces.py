"""Who the bots are, and the faces that people choose."""

from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.utils import translation

from accounts.faces import Face
from accounts.preferences import save_preferences
from games.bots import LEVELS
from games.engine import GAMES
from games.texts.bots import CAST
from tests.events.support import make_event
from tests.support.deals import known_table
from tests.support.tables import play_hand, seat_table

BOTS = [character for level in LEVELS for character in CAST[level]]


def test_every_seat_at_every_level_has_a_bot_of_its_own_and_every_face_is_drawn():
    assert {len(CAST[level]) for level in LEVELS} == {max(game.seats for game in GAMES.values())}
    drawn = sorted(path.stem for path in Path(finders.find("img/faces")).iterdir())
    assert drawn == sorted([*Face.values, *(bot.face for bot in BOTS)])
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            names = {str(bot.name) for bot in BOTS}
        assert len(names) == len(BOTS)
        assert {name.isascii() for name in names} == {language == "en"}


def test_a_bots_seat_has_its_name_face_and_level_and_nobody_passes_for_it(api, make_player):
    ginger = make_player("ginger")
    table = seat_table("big_two", [ginger], bot_level="normal")
    seats = api(ginger).get(f"/api/v1/tables/{table.id}/").json()["seats"]
    assert [(seat["name"], seat["face"], seat["bot"], seat["bot_level"]) for seat in seats] == [
        (f"ginger #{ginger.pk}", None, False, None),
        ("Bamboo", "panda", True, "normal"),
        ("Ginger", "cat", True, "normal"),
        ("Lucky", "dog", True, "normal"),
    ]
    in_chinese = api(ginger).get(f"/api/v1/tables/{table.id}/", headers={"Accept-Language": "zh-TW"}).json()
    assert in_chinese["seats"][1]["name"] == "滾滾"


def test_faces_and_levels_show_at_the_table_in_results_in_replays_and_in_events(page_for, mei, bo):
    save_preferences(bo, face=Face.GRANDPA)
    table = known_table("big_two", [mei, bo], hands=2)
    play_hand(table)
    match = make_event([mei, bo], "match", bots=2, bot_level="easy", hands=1)
    here = f"/tables/{table.id}/"
    for path in (
        here,
        f"{here}panels/players/",
        f"{here}panels/result/?hand=1",
        f"{here}hands/1/",
        match.get_absolute_url(),
    ):
        page = page_for(mei).get(path).text
        assert all(shown in page for shown in ("Mochi", "faces/rabbit.svg", "Easy bot", "faces/grandpa.svg")), path


def test_a_face_is_chosen_on_a_page_or_over_rest_and_goes_with_the_account(api, page_for, mei):
    page, program = page_for(mei), api(mei)
    assert page.post("/settings/face/", {"face": "grandma"}).status_code == 302
    assert page.get("/settings/face/").context["form"]["face"].value() == "grandma"
    assert program.patch("/api/v1/me/", {"face": ""}, format="json").json()["face"] == ""
    assert program.patch("/api/v1/me/", {"face": "bob"}, format="json").json()["face"] == "bob"
    assert b'"face":"bob"' in page.get("/api/v1/me/export/").getvalue().replace(b" ", b"")
    program.delete("/api/v1/me/")
    mei.refresh_from_db()
    assert mei.face == ""


@pytest.mark.parametrize("face", ["panda", "../icons"])
def test_a_face_that_is_not_on_offer_is_refused(api, page_for, make_player, face):
    mei = make_player(face="bob")
    assert "not one of the available choices" in page_for(mei).post("/settings/face/", {"face": face}).text
    assert api(mei).patch("/api/v1/me/", {"face": face}, format="json").status_code == 400
    mei.refresh_from_db()
    assert mei.face == "bob"
