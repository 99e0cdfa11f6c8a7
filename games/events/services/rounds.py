"""Opening a league's round, and what its deadline does."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from games.club.models import Club
from games.events import signals
from games.events.models.deals import Board, Deal, Placement, Round, RoundQuerySet, Span
from games.events.models.events import Entrant, Event
from games.events.seating import Seating, seat_round
from games.events.selectors.clock_use import slowest
from games.events.services import boards
from games.play.clock import SLOW_FROM_SECONDS
from games.play.models.heartbeat import Heartbeat
from games.play.services.deadlines import RECENT

TURN_CLOCKS_A_HAND = 30


def is_live(event: Event) -> bool:
    return event.turn_seconds < SLOW_FROM_SECONDS


def length_of_round(event: Event) -> timedelta:
    if event.round_seconds:
        return timedelta(seconds=event.round_seconds)
    return event.turn_time * TURN_CLOCKS_A_HAND * (event.hand_count if is_live(event) else 1)


def next_opens_at(event: Event, latest: Round | None) -> datetime | None:
    if latest is None:
        return event.started_at
    return latest.scheduled_at + length_of_round(event) if event.round_seconds else latest.ended_at


def open_round(event: Event, latest: Round | None, entrants: Sequence[Entrant], now: datetime) -> None:
    length, scheduled_at = length_of_round(event), next_opens_at(event, latest) or now
    if not event.round_seconds or now - scheduled_at > length / 2:
        # After a long stoppage the schedule begins anew, rather than leave a round no time.
        scheduled_at = now
    number = latest.number + 1 if latest else 1
    opened = event.rounds.create(
        number=number, opened_at=now, scheduled_at=scheduled_at, deadline=scheduled_at + length
    )
    deals = Deal.objects.bulk_create(
        Deal(event=event, round=opened, number=(number - 1) * event.hand_count + hand, embargoed=True)
        for hand in range(1, event.hand_count + 1)
    )
    by_id = {entrant.pk: entrant for entrant in entrants}
    tables = seat_round(list(by_id), event.engine.seats, _earlier_seatings(event), Random(f"{event.id} {number}"))
    later = Board.Stage.WAITING if is_live(event) else Board.Stage.READY
    boards.plan(
        (
            Board(event=event, deal=deal, group=group, stage=Board.Stage.READY if deal is deals[0] else later),
            {seat: by_id[person] for seat, person in enumerate(table) if person is not None},
        )
        for deal in deals
        for group, table in enumerate(tables, 1)
    )
    signals.round_opened.send(Event, event=event, round=opened, entrants=entrants)


def call_time(event: Event, overdue: Round, now: datetime) -> bool:
    """Bots finish every seat. Not while the site's clocks stand, nor before an outage is added to the deadline."""
    if Club.load().clocks_paused or Heartbeat.load().owes_time(now):
        return False
    # By the deadline as it is stored, since an outage may have moved it just now.
    if not Round.objects.filter(pk=overdue.pk, deadline__lte=now).update(overdue=True):
        return False
    to_cap = slowest(overdue, now, hands_in_turn=is_live(event))
    Placement.objects.filter(pk__in=to_cap, cap="").update(cap=Placement.Cap.SLOWEST)
    boards.unsettled(event).update(closed=True)
    event.boards.filter(stage=Board.Stage.WAITING).update(stage=Board.Stage.READY)
    return True


@transaction.atomic
def give_time_back(among: RoundQuerySet, since: datetime, until: datetime) -> None:
    """The clocks stood still between these moments, so that is charged to no round and to no player."""
    running = among.running().filter(opened_at__lt=until)
    for stopped in running.select_for_update(of=["self"], no_key=True).order_by("id"):
        for start, end in list(_outside(stopped.stood, max(since, stopped.opened_at), until)):
            stopped.deadline += end - start
            stopped.stoppages.append([start.isoformat(), end.isoformat()])
        stopped.save(update_fields=["deadline", "stoppages"])


def follow_step_back(step: timedelta, until: datetime) -> None:
    """Nothing of a round may be left in the future, or a later stoppage would not be given back to it."""
    for moved in Round.objects.running().select_for_update(of=["self"], no_key=True).order_by("id"):
        # It may have opened after the step, and before the sweep saw that. In doubt its deadline stays.
        if until - RECENT <= moved.opened_at <= timezone.now() and not moved.stoppages:
            continue
        moved.deadline -= step
        moved.opened_at = min(moved.opened_at, until)
        past = [(start, min(end, until)) for start, end in moved.stood if start < until]
        moved.stoppages = [[start.isoformat(), end.isoformat()] for start, end in past]
        moved.save(update_fields=["deadline", "opened_at", "stoppages"])


def _outside(known: list[Span], start: datetime, end: datetime) -> Iterator[Span]:
    """The parts of a stoppage that no known one covers. An event's pause, the site's and an outage may overlap."""
    for since, until in [*known, (end, end)]:
        if start < min(since, end):
            yield start, min(since, end)
        start = max(start, until)


def _earlier_seatings(event: Event) -> Iterator[Seating]:
    tables: dict[tuple[int, int], dict[int, int]] = defaultdict(dict)
    rows = Placement.objects.filter(board__event=event).values_list(
        "board__deal__round", "board__group", "seat", "entrant"
    )
    for round_id, group, seat, entrant_id in rows.distinct():
        tables[round_id, group][seat] = entrant_id
    return ([people.get(seat) for seat in range(event.engine.seats)] for people in tables.values())
