import pytest

from benchmarks import rating as benchmark
from benchmarks.rating import Player, Sitting
from games.bots.stakes import stake_of
from games.engine import GAMES
from games.engine.records import Record
from games.points import skill
from games.points.skill import FLAWLESS, LATEST_HANDS, RANDOM, Cost, Sample, Skill, rate, sample_of
from tests.support.coach import analyse

GOOD, BAD = Sample(0.1, 1, True), Sample(0.9, 1, True)


@pytest.fixture(autouse=True)
def known_verdicts(monkeypatch):
    monkeypatch.setattr("games.bots.coach.analyse", analyse)


def played(game, others="easy"):
    players = [Player("easy")] + [Player(others)] * (GAMES[game].seats - 1)
    return benchmark.judge(Sitting(game, "test", players, [0]), effort=1)[0].record


def costs(record, waste, stake, count=8):
    unit = stake_of(record.game, record.rules)
    return [Cost(waste * stake * unit, stake * unit)] * count


def test_a_rating_starts_low_and_provisional_and_settles_between_random_and_flawless_play():
    ratings = [rate([Sample(0, 1, True)] * hands) for hands in (1, 5, skill.PROVISIONAL_HANDS, LATEST_HANDS)]

    assert rate([]) == Skill(None, provisional=True)
    assert [each.provisional for each in ratings] == [True, True, False, False]
    assert RANDOM < ratings[0].rating < ratings[1].rating < ratings[2].rating < ratings[3].rating < FLAWLESS
    assert ratings[1].rating < rate([GOOD] * 50).rating
    assert rate([Sample(1, 1, True)] * 50).rating == RANDOM
    assert rate([Sample(40, 1, True)] * 50).rating == 0


def test_only_the_latest_hands_count():
    assert rate([BAD] * 50 + [GOOD] * LATEST_HANDS) == rate([GOOD] * LATEST_HANDS)


def test_a_hand_that_is_not_fair_can_only_lower_a_rating():
    usual = [Sample(0.5, 1, True)] * 10

    assert rate(usual + [GOOD._replace(is_fair=False)] * 80) == rate(usual)
    assert rate([*usual, BAD._replace(is_fair=False)]).rating == rate([*usual, BAD]).rating < rate(usual).rating
    past = [BAD] * 100 + [GOOD] * 20
    assert rate(past + [GOOD._replace(is_fair=False)] * (LATEST_HANDS - 20)) == rate(past)
    assert rate([GOOD._replace(is_fair=False)] * 80) == Skill(RANDOM, provisional=True)


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_is_fair_if_i_played_it_out_and_the_others_resisted(game):
    record, fed = played(game), played(game, "feeder")
    mine = set(record.choices_of(0))
    not_my_choices = set(range(len(record.moves))) - mine

    assert sample_of(record, 0, costs(record, 0.3, 0.1), not_my_choices) == Sample(0.3, 1, True)
    assert not sample_of(record, 0, costs(record, 0.3, 0.1), {max(mine)}).is_fair
    assert not sample_of(fed, 0, costs(fed, 0.3, 0.1)).is_fair


def test_few_decisions_or_little_at_stake_weigh_little_and_an_obvious_one_hides_no_mistake():
    record = played("big_two")

    assert sample_of(record, 0, []) is sample_of(record, 0, costs(record, 0, 0)) is None
    assert sample_of(record, 0, costs(record, 0, 5, count=1)).weight <= 0.2
    assert sample_of(record, 0, costs(record, 0, 0.001)).weight <= 0.05
    assert sample_of(record, 0, costs(record, 1, 0.1) + costs(record, 0, 100, count=1)).waste > 0.7


def test_house_rules_that_raise_the_stakes_change_nothing():
    record = played("big_two")
    other = Record(record.game, {"scoring": "per_card"}, record.deal, record.leader, record.moves)
    assert stake_of(other.game, other.rules) != stake_of(record.game, record.rules)

    one, another = (sample_of(each, 0, costs(each, 0.4, 0.02) + costs(each, 0, 1, 1)) for each in (record, other))

    assert one == another


def test_the_benchmark_gives_each_member_the_same_number_of_hands_and_reports_every_way_of_farming():
    seen = []

    def play(sittings):
        seen.append([judged for sitting in sittings for judged in benchmark.judge(sitting, effort=1)])
        return seen[-1]

    (figure,) = benchmark.club("big_two", "yardstick", 1, play)
    _usual, *gains = benchmark.farming("big_two", 2, play)

    assert len({judged.player for judged in seen[0]}) == len(seen[0]) == benchmark.MEMBERS
    assert -1 <= figure.value <= 1
    assert (len(gains), gains[0].value < 0) == (7, True)
