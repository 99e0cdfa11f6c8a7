import pytest

from games.engine import dealing
from games.engine.cards import each, read_cards
from games.play.services import seating
from tests.support.deals import known_table, move

FROM_THE_START = {"results": 0, "moves": 0, "message": 0}


@pytest.fixture
def people(make_player):
    return [make_player(name) for name in "ABCDE"]


def watched(visit, player, table, **shown):
    return visit(player, table, "live/", **FROM_THE_START | shown).context["update"]


def moments(felt):
    return [(moment.kind, moment.title, moment.seat) for moment in felt.moments]


@pytest.mark.parametrize(
    ("cards", "rules", "titles"),
    [
        ("4H 4S 4D", {}, []),
        ("4H 4S 4D", {"bombs": True}, ["Bomb!"]),
        ("4H 4S 4D 4C", {}, ["Four 4s"]),
        ("LJ BJ", {}, ["Double joker"]),
        ("LJ BJ", {"jokers_beat_all": True}, ["Bomb!"]),
        ("TH TD", {}, ["Bomb!", "Red ten!"]),
    ],
)
def test_a_play_is_called_a_bomb_only_where_it_is_one(visit, people, cards, rules, titles):
    table = known_table("red_ten", people, "4H 4S 4D 4C TH TD LJ BJ 5S 6S", rules=rules)
    for player in people:
        move(table, player, "ready")
    move(table, people[0], cards)
    assert [moment.title for moment in watched(visit, people[1], table).felt.moments] == titles


@pytest.mark.parametrize(("answer", "when"), [("reveal", 0), ("ready", 1)])
def test_a_red_ten_is_unmasked_once_when_everyone_may_see_it(visit, people, answer, when):
    table = known_table("red_ten", people)
    move(table, people[0], answer)
    for player in people[1:]:
        assert "data-moment" not in visit(player, table, "live/", **FROM_THE_START).text
        move(table, player, "ready")
    move(table, people[0], "TH")

    update = watched(visit, people[2], table)
    felts = [*update.frames, update.felt]
    assert (moments(felts[when]), moments(felts[1 - when])) == ([("red-ten", "Red ten!", 0)], [])
    assert (felts[when].moments[0].cards, felts[when].moments[0].spoken) == (["TH"], "A: a red ten!")


def test_a_last_card_the_end_of_a_round_and_a_win(visit, people):
    first, *others = people[:4]
    table = known_table("big_two", people[:4], "3D 3C 3H 3S 4D 5D 5C 6H 6S 6C 7D 7H 2S", hands=2)
    assert visit(first, table).context["update"].is_new_deal
    for cards in ("3D 3C 3H 3S 4D", "5D 5C 6H 6S 6C", "7D 7H"):
        move(table, first, cards)
        for player in others:
            move(table, player, "pass")

    update = watched(visit, first, table)
    felts = [*update.frames, update.felt]
    assert {place: moments(felt) for place, felt in enumerate(felts) if felt.moments} == {
        0: [("bomb", "Four of a kind, 3s", None)],
        8: [("last-card", "Last card!", 0)],
    }
    assert [felt.round for felt in felts if felt.round_is_over] == [1, 2, 3]
    assert not update.is_new_deal

    move(table, first, "2S")
    won = watched(visit, first, table, moves=12)
    assert (won.moment.kind, won.moment.detail) == ("win", f"+{won.results[0].mine.score}")
    assert watched(visit, others[0], table, moves=12).moment is None


def test_four_tens_get_a_moment_and_a_result_of_their_own(visit, mei, monkeypatch):
    def deal_from(game, seed, first_seat):
        tens = read_cards(["TD", "TC", "TH", "TS"])
        deck = [*each(tens), *each(game.deck & ~tens)]
        return tuple(sum(deck[start : start + 10]) for start in range(0, len(deck), 10))

    monkeypatch.setattr(dealing, "deal_from", deal_from)
    table = seating.open_table(mei, "red_ten", bots=4, hands=1)
    page = visit(mei, table)
    assert (page.context["update"].moment.kind, page.context["update"].moment.detail) == ("four-tens", "Mei")
    assert "You were dealt all four, and win at once." in page.text
    assert 'data-moment="four-tens"' not in visit(mei, table, "panels/result/", hand=1).text
