"""Every way that an entry reaches the ledger."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from http import HTTPStatus
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.models import User
from config.refusals import Refused
from games.club.models import Club
from games.engine import GAMES
from games.engine.game import State
from games.engine.tallies import Tally
from games.play.counting import ANY_COMPANY, PointsPolicy, why_no_points
from games.play.models.hands import Hand
from games.points.models import MAX_POINTS, MAX_REASON, Entry, Exemption, LedgerLock, RatedHand, SheetImport, Standing
from games.points.models.ledger import EntryQuerySet, ExemptionQuerySet
from games.points.selectors.ledger import earnings, points_of
from games.points.services.posting import append, correct
from games.points.services.ratings import rate_again
from games.texts.figures import figure


def record_hand(hand: Hand, state: State, holders: Sequence[int | None]) -> None:
    """Called as the hand ends, or its embargo does. `holders` has each seat's player id, or None for a bot."""
    table = hand.table
    people = {seat: player_id for seat, player_id in enumerate(holders) if player_id is not None}
    bots = len(holders) - len(people)
    # Under embargo, a ledger or a leaderboard would tell how the cards lie.
    if not people or table.embargoed or why_no_points(table, bots, ANY_COMPANY):
        return
    policy = PointsPolicy.of(Club.load())
    if why_no_points(table, bots, policy):
        Exemption.objects.create(hand=hand, **policy._asdict())
        return

    LedgerLock.take()
    earned = earnings(state)
    ended_at = hand.ended_at or timezone.now()
    append(
        [
            Entry(
                player_id=player_id,
                game=table.game,
                kind=Entry.Kind.HAND,
                hand=hand,
                counts_at=ended_at,
                **earned[seat]._asdict(),
            )
            for seat, player_id in people.items()
        ]
    )


def record_pad_hand(hand_id: UUID, game: str, tally: Tally, player_ids: Sequence[int], played_at: datetime) -> None:
    """Called in the transaction that accepts a hand played with real cards. It is not rated."""
    shared = {"game": game, "kind": Entry.Kind.PAD, "pad_hand_id": hand_id, "counts_at": played_at}
    earned = zip(player_ids, earnings(tally), strict=True)
    LedgerLock.take()
    append([Entry(player_id=player_id, **shared, **earning._asdict()) for player_id, earning in earned])


@transaction.atomic
def adjust(
    player: User, game: str, points: int, reason: str, by: User | None, *, outside_seasons: bool = False
) -> Entry:
    _check_amount(game, points)
    if points == 0:
        raise _invalid(_("An adjustment of 0 points would change nothing."))
    entry = Entry(
        player=player,
        game=game,
        kind=Entry.Kind.ADJUSTMENT,
        points=points,
        counts_at=None if outside_seasons else timezone.now(),
        reason=_checked_reason(reason),
        by=by,
    )
    LedgerLock.take()
    correct([entry])
    return entry


def void_hand(hand: Hand, reason: str, by: User | None) -> None:
    void(Entry.objects.filter(hand=hand), reason, by, Exemption.objects.filter(hand=hand))


@transaction.atomic
def void(entries: EntryQuerySet, reason: str, by: User | None, exemptions: ExemptionQuerySet | None = None) -> int:
    """Reverses the entries still in force, in the seasons that they counted for. Give whole hands.

    `exemptions` has the hands among them that earned no points, which are rated too. Returns how many were voided.
    """
    reason = _checked_reason(reason)
    exemptions = Exemption.objects.none() if exemptions is None else exemptions
    LedgerLock.take()
    reversals = [entry.reversal(reason, by) for entry in entries.in_force().order_by("id")]
    exempt = exemptions.in_force()
    rated = set(RatedHand.objects.filter(hand__in=exempt.values("hand")).values_list("player", flat=True))
    hands = exempt.update(void_reason=reason) + len({entry.hand_id or entry.pad_hand_id for entry in reversals})
    if not hands and (entries.exists() or exemptions.exists()):
        raise Refused("already_void", _("This has already been voided."))
    if not hands:
        raise Refused("not_counted", _("This counts for nobody's points or rating, so there is nothing to void."))
    correct(reversals)
    rate_again(rated | {entry.player_id for entry in reversals if entry.hand_id})
    return hands


@transaction.atomic
def set_totals(game: str, totals: Mapping[User, int], by: User | None) -> None:
    """Brings each player's all-time points to a sheet's figure, all or none. The entries belong to no season."""
    LedgerLock.take()
    before = points_of([player.pk for player in totals])
    entries = []
    for player, total in totals.items():
        entry = Entry(player=player, game=game, kind=Entry.Kind.OPENING, points=total, by=by)
        if (points := before.get((player.pk, game))) is not None:
            entry.kind, entry.points = Entry.Kind.ADJUSTMENT, total - points
            with translation.override(player.preferred_language):
                entry.reason = _("The club's sheet set the total to %(points)s.") % {"points": figure(total)}
        _check_amount(game, entry.points)
        if entry.points or points is None:
            entries.append(entry)
    if entries:
        sheet = SheetImport.objects.create(game=game)
        for entry in entries:
            entry.sheet = sheet
        correct(entries)
        # The grade that a newcomer brings with them is no promotion.
        newcomers = [player for player in totals if (player.pk, game) not in before]
        Standing.objects.filter(player__in=newcomers, game=game, season=None).update(announced_points=F("points"))


def _check_amount(game: str, points: int) -> None:
    if game not in GAMES:
        raise _invalid(_("There is no game called “%(game)s”.") % {"game": game})
    if abs(points) > MAX_POINTS:
        raise _invalid(_("An entry may be at most %(most)s points, up or down.") % {"most": f"{MAX_POINTS:,}"})


def _checked_reason(reason: str) -> str:
    reason = reason.strip()
    if not reason:
        raise _invalid(_("Give a reason. The players concerned will see it."))
    if len(reason) > MAX_REASON:
        raise _invalid(_("A reason may have at most %(most)d characters.") % {"most": MAX_REASON})
    return reason


def _invalid(detail: str) -> Refused:
    return Refused("invalid", detail, HTTPStatus.BAD_REQUEST)
