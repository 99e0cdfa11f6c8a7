"""What a new ladder would change, before it is saved."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count

from accounts.models import User
from games.points.models import Grade, Standing
from games.points.selectors.ladders import Ladder, Rung

TITLES = ["title_en", "title_zh_hans", "title_zh_hant"]


class Draft(NamedTuple):
    """An unsaved grade, and the threshold of the saved one that it continues, if any."""

    grade: Grade
    was: int | None


class Change(NamedTuple):
    rung: Rung
    old: Grade | None
    players: int

    @property
    def is_renamed(self) -> bool:
        return any(getattr(self.old, title, None) != getattr(self.rung.grade, title) for title in TITLES)

    @property
    def lost_titles(self) -> list[str]:
        pairs = ((getattr(self.old, title, ""), getattr(self.rung.grade, title)) for title in TITLES)
        return [old for old, new in pairs if old and old != new]


@dataclass(frozen=True)
class Preview:
    up: int
    down: int
    same: int
    changes: list[Change]
    removed: list[Grade]

    @property
    def keeps_old_chinese(self) -> bool:
        return any(
            change.old
            and change.lost_titles == [change.old.title_en]
            and (change.old.title_zh_hans or change.old.title_zh_hant)
            for change in self.changes
        )


def fingerprint(game: str) -> str:
    """Differs whenever the saved ladder does."""
    grades = list(Grade.objects.filter(game=game).values_list("threshold", *TITLES))
    return hashlib.sha256(repr(grades).encode()).hexdigest()


def matched(game: str, grades: list[Grade]) -> list[Draft]:
    """Pairs a sheet's grades with the saved ones: by title, else by threshold, else by place on an equal ladder."""
    saved = list(Grade.objects.filter(game=game))
    grades = sorted(grades, key=lambda grade: grade.threshold)
    pairs = [(at, old) for at, new in enumerate(grades) for old in saved if old.title_en == new.title_en]
    pairs += [(at, old) for at, new in enumerate(grades) for old in saved if old.threshold == new.threshold]
    pairs += enumerate(saved) if len(saved) == len(grades) else []
    was: dict[int, int] = {}
    for at, old in pairs:
        if at not in was and old.threshold not in was.values():
            was[at] = old.threshold
    return [Draft(grade, was.get(at)) for at, grade in enumerate(grades)]


def preview(game: str, drafts: list[Draft]) -> Preview:
    """A player moves when their grade becomes another one, not when it is renamed or another is added below it."""
    saved = {grade.threshold: grade for grade in Grade.objects.filter(game=game)}
    before, after = Ladder(saved.values()), Ladder(draft.grade for draft in drafts)
    was = {draft.grade.threshold: draft.was for draft in drafts if draft.was in saved}
    becomes = {old: new for new, old in was.items()}

    def direction(old: int, new: int) -> int:
        """Compares the two grades on a ladder that has them both, if one does."""
        gain = new - becomes[old] if old in becomes else (new if (origin := was.get(new)) is None else origin) - old
        return (gain > 0) - (gain < 0)

    moves: Counter[int] = Counter()
    holders: Counter[int] = Counter()
    for points, players in _players_by_points(game).items():
        old, new = before.rung_at(points), after.rung_at(points)
        holders[after.level_at(points)] += players
        moves[direction(old.grade.threshold, new.grade.threshold) if old and new else 0] += players
    continued = {new: saved[old] for new, old in was.items() if old is not None}
    return Preview(
        up=moves[1],
        down=moves[-1],
        same=moves[0],
        changes=[Change(rung, continued.get(rung.grade.threshold), holders[rung.level]) for rung in after.rungs],
        removed=[grade for threshold, grade in saved.items() if threshold not in becomes],
    )


def _players_by_points(game: str) -> Counter[int]:
    standings = Standing.objects.filter(game=game, season=None, in_ledger=True, player__is_active=True)
    players = Counter(dict(standings.values_list("points").annotate(Count("id"))))
    players[0] += User.objects.filter(is_active=True).count() - players.total()
    return players
