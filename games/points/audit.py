"""Checks entries against replayed hands, rated hands against reviews, and standings against both."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from django.db.models import Count, Q, Sum

from games.engine.game import State
from games.play.audit.log import Replay
from games.play.counting import ANY_COMPANY, why_no_points
from games.play.models.hands import Hand
from games.play.models.seats import Tenure
from games.play.models.tables import Table
from games.points.models import Entry, Exemption, RatedHand, Season, Standing
from games.points.selectors.ledger import earnings
from games.points.selectors.ratings import rated_hand_of
from games.points.selectors.standings import counted_standings
from games.replays.models import Review

Kind = Entry.Kind


def entry_faults(replay: Replay) -> Iterator[str]:
    table = replay.table
    tenures = list(Tenure.objects.filter(table=table).order_by("from_hand"))
    policies = {exempt.hand_id: exempt.policy for exempt in Exemption.objects.filter(hand__table=table)}
    entries: dict[int | None, list[Entry]] = defaultdict(list)
    for entry in Entry.objects.filter(hand__table=table).order_by("id"):
        entries[entry.hand_id].append(entry)

    for hand in replay.hands:
        holders = {tenure.seat: tenure.player_id for tenure in tenures if tenure.from_hand <= hand.number}
        if sorted(holders) != list(range(table.engine.seats)):
            yield f"hand {hand.number}: it is not recorded who held each seat"
        elif (state := replay.states.get(hand.number)) is not None:
            people = {seat: player for seat, player in holders.items() if player is not None}
            no_points = why_no_points(table, len(holders) - len(people), policies.get(hand.pk, ANY_COMPANY))
            counts = state.scores is not None and not no_points and not table.embargoed
            due = _due(hand, state, people, table.game) if counts else {}
            yield from (f"hand {hand.number}: {fault}" for fault in compare_entries(entries[hand.pk], due, Kind.HAND))


def _due(hand: Hand, state: State, people: dict[int, int], game: str) -> dict[int, dict[str, Any]]:
    earned = earnings(state)
    return {
        player: earned[seat]._asdict() | {"game": game, "counts_at": hand.ended_at} for seat, player in people.items()
    }


def compare_entries(entries: list[Entry], earned: dict[int, dict[str, Any]], of_kind: Entry.Kind) -> Iterator[str]:
    """One hand's entries against the fields that each player's should have."""
    due = {(player, of_kind.value): fields for player, fields in earned.items()}
    if any(entry.kind == Kind.VOID for entry in entries):
        due |= {(player, Kind.VOID.value): fields | {"points": -fields["points"]} for player, fields in earned.items()}
    for entry in entries:
        whose = f"player {entry.player_id}'s {entry.kind} entry"
        fields = due.pop((entry.player_id, entry.kind), None)
        if fields is None:
            yield f"{whose} should not exist"
        for name, value in (fields or {}).items():
            if getattr(entry, name) != value:
                yield f"{whose} has {name} {getattr(entry, name)}, and the log gives {value}"
    for player, kind in due:
        yield f"player {player}'s {kind} entry is missing"


def undo_faults() -> Iterator[str]:
    """An import is undone whole or not at all. This is one query, so it needs no lock."""
    undos = Count("id", filter=Q(kind=Kind.UNDO))
    undone = Entry.objects.filter(sheet__in=Entry.objects.filter(kind=Kind.UNDO, sheet__isnull=False).values("sheet"))
    sums = undone.values_list("sheet", "player").annotate(left=Sum("points"), undos=undos).order_by("sheet", "player")
    for sheet, player, left, count in sums:
        if left or not count:
            yield f"import {sheet}: it was undone, but not for player {player}, who keeps {left} points of it"


def rated_hand_differences(table: Table) -> Iterator[tuple[RatedHand | None, RatedHand | None]]:
    """Each that is wrong, as it is stored and as its review has it. One of the two may be absent."""
    rows = RatedHand.objects.filter(hand__table=table).select_related("hand").order_by("id")
    stored = {(rated.hand_id, rated.player_id): rated for rated in rows}
    hands = table.hands.in_bulk()
    for review in Review.objects.filter(hand__in=hands, status=Review.Status.READY).order_by("id"):
        review.hand = hands[review.hand_id]
        if due := rated_hand_of(review):
            cached = stored.pop((due.hand_id, due.player_id), None)
            if cached is None or any(getattr(cached, name) != getattr(due, name) for name in RatedHand.FIGURES):
                yield cached, due
    for cached in stored.values():
        yield cached, None


def standing_differences(player_ids: Sequence[int]) -> Iterator[tuple[Standing | None, Standing | None]]:
    """Each standing that is wrong, as it is stored and as the ledger has it. One of the two may be absent."""
    standings = Standing.objects.filter(player__in=player_ids).order_by("id")
    stored = {(s.player_id, s.game, s.season_id): s for s in standings}
    for season in [None, *Season.objects.all()]:
        for counted in counted_standings(season, player_ids):
            cached = stored.pop((counted.player_id, counted.game, counted.season_id), None)
            if cached is None or any(getattr(cached, name) != getattr(counted, name) for name in Standing.FIGURES):
                yield cached, counted
    for cached in stored.values():
        yield cached, None
