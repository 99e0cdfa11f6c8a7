"""Audits that are safe on a running site.

Each check first reads without a lock. That can see half of a move, so whatever it finds is checked again under
the lock that writers take, and only then reported or rebuilt.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.events.audit import event_faults, wrong_values
from games.events.models.events import Event
from games.events.services.locking import lock_event, save_change
from games.pad.audit import pad_faults
from games.pad.models import PadHand
from games.play.audit.caches import awaited_seats, cache_faults, table_caches, tenure_starts
from games.play.audit.log import Replay, replay_table
from games.play.models.tables import Table
from games.play.services import clocks
from games.play.services.locking import lock_table
from games.points.audit import entry_faults, rated_hand_differences, standing_differences
from games.points.models import LedgerLock, Standing
from games.replays.audit import made_reviews, rebuild_totals, review_faults, stale_totals


class Difference(NamedTuple):
    description: str
    rebuilt: bool = False


def audit_table(table_id: UUID, *, rebuild: bool = False) -> tuple[int, list[Difference]]:
    """How many hands it has, and what is wrong with it."""
    replay, lasting, stale = _check(Table.objects.get(pk=table_id))
    if lasting or stale:
        with transaction.atomic():
            table = Table.objects.select_for_update(no_key=True).get(pk=table_id)
            replay, lasting, stale = _check(table)
            # A log that is itself in doubt is no ground for changing anything.
            rebuild = rebuild and not replay.faults
            if stale and rebuild:
                _rebuild(replay)
    return len(replay.hands), [
        *(Difference(f"table {table_id}: {fault}") for fault in lasting),
        *(Difference(f"table {table_id}: {fault}", rebuild) for fault in stale),
        *(() if replay.faults else _audit_rated_hands(replay.table, rebuild)),
    ]


def _check(table: Table) -> tuple[Replay, list[str], list[str]]:
    replay = replay_table(table)
    stale = list(cache_faults(replay, list(table.seats.order_by("index")))) if replay.is_whole else []
    reviews = [] if replay.faults else made_reviews(table)
    return replay, [*replay.faults, *entry_faults(replay), *review_faults(reviews)], [*stale, *stale_totals(reviews)]


def _rebuild(replay: Replay) -> None:
    table, awaited = replay.table, awaited_seats(replay)
    # Written first, because a state is read by way of these caches.
    Table.objects.filter(pk=table.pk).update(**table_caches(replay))
    rebuild_totals(table)
    with lock_table(table.pk) as state:
        state.table.changed_at = timezone.now()  # A visible change sets wake_at, and wakes those who wait.
        starts = tenure_starts(table)
        for seat in state.seats:
            seat.since_hand = starts[seat.index]
            if seat.index not in awaited:
                clocks.stop_clock(seat)
            elif not (seat.waiting_since and (seat.due_at or not table.timed)):
                clocks.start_clock(seat, state.table)


def _audit_rated_hands(table: Table, rebuild: bool) -> list[Difference]:
    """The ratings that follow from them are checked with the standings."""
    if not any(rated_hand_differences(table)):
        return []
    found = []
    with transaction.atomic():
        LedgerLock.take()
        for cached, due in list(rated_hand_differences(table)):
            either = cached or due
            assert either
            fault = "differs from its review" if cached and due else "should not exist" if cached else "is missing"
            whose = f"table {table.pk}: hand {either.hand.number}: player {either.player_id}'s rated hand"
            found.append(Difference(f"{whose} {fault}", rebuild))
            if rebuild and cached:
                cached.delete()
            if rebuild and due:
                due.save()
    return found


def audit_event(event_id: UUID, *, rebuild: bool = False) -> list[Difference]:
    event = Event.objects.get(pk=event_id)
    if not (any(event_faults(event)) or any(wrong_values(event))):
        return []
    with lock_event(event_id) as event:
        found = [Difference(f"event {event_id}: {fault}") for fault in event_faults(event)]
        for placement, value in list(wrong_values(event)):
            whose = f"event {event_id}: deal {placement.board.deal.number}: player {placement.entrant.player_id}'s hand"
            found.append(Difference(f"{whose} is worth {placement.value}, and the scores give {value}", rebuild))
            if rebuild:
                placement.value = value
                placement.save(update_fields=["value"])
                save_change(event)
    return found


def audit_pad() -> Iterator[Difference]:
    for hand_id in list(PadHand.objects.order_by("entered_at", "pk").values_list("pk", flat=True)):
        found = PadHand.objects.filter(pk=hand_id).prefetch_related("lines")
        if any(any(pad_faults(hand)) for hand in found):
            with transaction.atomic():
                faults = [fault for hand in found.select_for_update(no_key=True) for fault in pad_faults(hand)]
            yield from (Difference(f"pad hand {hand_id}: {fault}") for fault in faults)


def audit_standings(player_ids: Sequence[int], *, rebuild: bool = False) -> list[Difference]:
    if not any(standing_differences(player_ids)):
        return []
    with transaction.atomic():
        LedgerLock.take()
        differences = list(standing_differences(player_ids))
        found = [Difference(_describe(cached, counted), rebuild) for cached, counted in differences]
        for cached, counted in differences if rebuild else ():
            if counted and cached:
                counted.pk, counted.announced_points = cached.pk, min(cached.announced_points, counted.points)
            if counted:
                counted.save()
            elif cached:
                cached.delete()
    return found


def _describe(cached: Standing | None, counted: Standing | None) -> str:
    either = cached or counted
    assert either
    whose = f"player {either.player_id}: the standing in {either.game}"
    if either.season_id:
        whose += f" for season {either.season_id}"
    if not counted:
        return f"{whose} has no entries behind it"
    if not cached:
        return f"{whose} is missing"
    names = [name for name in Standing.FIGURES if getattr(cached, name) != getattr(counted, name)]
    has, gives = (", ".join(f"{name} {getattr(s, name)}" for name in names) for s in (cached, counted))
    return f"{whose} has {has}, and the ledger gives {gives}"
