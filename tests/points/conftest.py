import pytest

from tests.points.support import ladders

__all__ = ["ladders"]


@pytest.fixture
def people(make_player, ladders):
    return [make_player(name) for name in ("Mei", "Jun", "Lan", "Bo", "Ping")]


@pytest.fixture
def mei(people):
    return people[0]
