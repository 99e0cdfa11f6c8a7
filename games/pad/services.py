"""Entering a hand, and its players' say. Locks go player, hand, ledger."""

from collections.abc import Sequence
from datetime import timedelta
from http import HTTPStatus
from uuid import UUID, uuid4, uuid5

from django.db import transaction
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.limits import HOUR, Rate
from accounts.models import User
from config.refusals import Refused
from games.club.roles import Role, role_of
from games.engine import GAMES
from games.engine.game import Rules
from games.engine.tallies import Impossible, Marks
from games.pad.models import PadHand, PadLine
from games.pad.selectors.hands import counted_hands, waiting_hands
from games.pad.selectors.players import people
from games.pad.wording import FLAWS
from games.points.services.ledger import record_pad_hand

HANDS_OF_ACCOUNT = Rate("pad", 300, HOUR)
MAX_WAITING = 100
# Two who enter the same result this close together are telling of one hand.
SAME_HAND_WITHIN = timedelta(minutes=5)

Told = Sequence[tuple[int, Marks]]
"""Each player's id, with their marks."""


@transaction.atomic
def enter_hand(author: User, game: str, rules: Rules, told: Told, key: UUID | None = None) -> UUID:
    """Returns the hand's id. With a `key`, a repeat of the same hand is entered once."""
    player_ids = [player for player, _marks in told]
    # All of them, so that of two who enter one hand at once, the second finds the first's.
    User.objects.lock_all([author.pk, *player_ids])
    author = User.objects.lock(author)
    by_admin, rules = role_of(author) == Role.ADMIN, GAMES[game].departures(rules)
    try:
        tally = GAMES[game].tally(rules, [marks for _player, marks in told])
    except Impossible as error:
        raise Refused(error.flaw.value, FLAWS[error.flaw], HTTPStatus.UNPROCESSABLE_ENTITY) from None
    _check_players(player_ids)
    if author.pk not in player_ids and not by_admin:
        raise Refused("not_playing", _("You can enter only a hand that you played in."), HTTPStatus.FORBIDDEN)

    # A form that the browser goes back to keeps its key, and may then tell of another hand.
    hand_id = uuid5(key, repr((author.pk, game, rules, told))) if key else uuid4()
    if PadHand.objects.filter(pk=hand_id).exists():
        return hand_id
    if twin := _twin(author, game, rules, told):
        if author.pk in player_ids:
            confirm(twin.pk, author)
            return twin.pk
        if twin.stage == PadHand.Stage.COUNTED:
            raise Refused("already_counted", _("Someone else has just entered this hand, and it counts already."))
        _drop(twin)  # The admin's takes its place.
    if not by_admin and waiting_hands().filter(entered_by=author).count() >= MAX_WAITING:
        detail = _("%(limit)d of your hands wait to be confirmed. Ask their players first.") % {"limit": MAX_WAITING}
        raise Refused("too_many_waiting", detail)
    HANDS_OF_ACCOUNT.check(author.pk)

    hand = PadHand.objects.create(id=hand_id, game=game, rules=rules, entered_by=author, by_admin=by_admin)
    PadLine.objects.bulk_create(
        PadLine(hand=hand, seat=seat, player_id=player, marks=marks.given, score=tally.scores[seat])
        for seat, (player, marks) in enumerate(told)
    )
    if by_admin:
        _count(hand)
    return hand.pk


@transaction.atomic
def confirm(hand_id: UUID, player: User) -> None:
    """The first word from another of its players makes it count. A later one takes back that player's objection."""
    hand, line = _locked(hand_id, player)
    if hand.stage != PadHand.Stage.COUNTED:
        if player == hand.entered_by:
            raise Refused("own_hand", _("Another of its players must confirm this hand."), HTTPStatus.FORBIDDEN)
        _check_waiting(hand)
        _check_players([each.player_id for each in hand.lines.all()])
        _count(hand)
    line.confirmed_at, line.objected_at = line.confirmed_at or timezone.now(), None
    line.save(update_fields=["confirmed_at", "objected_at"])


@transaction.atomic
def object_to(hand_id: UUID, player: User) -> None:
    """Any of its players can drop a hand that is waiting. One that counts is put before the admins."""
    hand, line = _locked(hand_id, player)
    if line.objected_at:
        return
    if hand.stage != PadHand.Stage.COUNTED:
        _check_waiting(hand)
        _drop(hand)
    line.objected_at = timezone.now()
    line.save(update_fields=["objected_at"])


def erase_uncounted(player: User) -> None:
    """For a deleted account. Hands that were counted stay, since they are part of other people's points."""
    theirs = PadHand.objects.filter(pk__in=player.pad_lines.values("hand")).exclude(stage=PadHand.Stage.COUNTED)
    PadHand.objects.filter(pk__in=[hand.pk for hand in theirs.select_for_update().order_by("pk")]).delete()


def _locked(hand_id: UUID, player: User) -> tuple[PadHand, PadLine]:
    User.objects.lock(player)
    hand = PadHand.objects.select_for_update(no_key=True).filter(pk=hand_id).first()
    line = player.pad_lines.filter(hand=hand_id).first()
    if not (hand and line):
        raise Http404
    return hand, line


def _count(hand: PadHand) -> None:
    hand.stage = PadHand.Stage.COUNTED
    hand.save(update_fields=["stage"])
    record_pad_hand(hand.pk, hand.game, hand.tally(), [line.player_id for line in hand.lines.all()], hand.entered_at)


def _drop(hand: PadHand) -> None:
    hand.stage = PadHand.Stage.DROPPED
    hand.save(update_fields=["stage"])


def _twin(author: User, game: str, rules: Rules, told: Told) -> PadHand | None:
    """The same result, as someone else has just entered it."""
    for hands in (waiting_hands(), counted_hands()):
        recent = hands.filter(lines__player=told[0][0], entered_at__gt=timezone.now() - SAME_HAND_WITHIN)
        for hand in recent.exclude(entered_by=author).prefetch_related("lines").order_by("entered_at", "id"):
            if _tells_of(hand, game, rules, told):
                return hand
    return None


def _tells_of(hand: PadHand, game: str, rules: Rules, told: Told) -> bool:
    lines = {line.player_id: Marks(**line.marks) for line in hand.lines.all()}
    return (hand.game, hand.rules, lines) == (game, rules, dict(told))


def _check_players(player_ids: list[int]) -> None:
    if people().filter(pk__in=player_ids).count() != len(player_ids):
        detail = _("Each player must be a different person, with an account here that is in use.")
        raise Refused("bad_players", detail, HTTPStatus.UNPROCESSABLE_ENTITY)


def _check_waiting(hand: PadHand) -> None:
    if not hand.is_waiting:
        raise Refused("not_waiting", _("This hand was dropped, or waited too long. Enter it again if it should count."))
