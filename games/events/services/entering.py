"""Joining an event, leaving it and coming back."""

from http import HTTPStatus
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts.models import User
from config.refusals import Refused
from games import live
from games.events.formats import format_of
from games.events.formats.base import Format
from games.events.models.events import Entrant, Event
from games.events.selectors.membership import event_for
from games.events.services import boards, limits
from games.events.services.changing import changing, check_not_over, own_entry
from games.events.services.locking import event_topic, lock_event, save_change
from games.events.services.progress import advance, catch_up
from games.play.services.guards import check_active
from games.play.services.seating import RANDOMNESS

# Every record of the event carries them all.
MAX_RANDOMNESS = 10


def join(event_id: UUID | str, player: User, invite: str, randomness: str = "") -> None:
    """Enters the player, and does all that follows. Not for use inside a transaction."""
    catch_up(event_id)
    enter(event_id, player, invite, randomness)
    advance(event_id)


@transaction.atomic
def enter(event_id: UUID | str, player: User, invite: str, randomness: str = "") -> None:
    """Deals nothing. Entering again is no error, and brings back someone who had left."""
    check_active(User.objects.lock(player))
    with lock_event(event_id) as event:
        event_format = format_of(event)
        entrant = event.entrants.filter(player=player).first() or Entrant(event=event, player=player)
        has_place = bool(entrant.pk) and event_format.has_place(entrant)
        if entrant.removed or not (has_place or constant_time_compare(invite, event.invite)):
            raise Refused("bad_invite", _("That invitation is not for this event."), HTTPStatus.FORBIDDEN)
        if has_place and (event.is_over or not entrant.left):
            return
        check_not_over(event)
        if has_place:
            limits.check_may_enter(entrant)
            event_format.come_back(entrant)
        else:
            admit(event_format, entrant)
        _add_randomness(event, player, randomness)
        boards.follow_entrant(entrant)
        save_change(event)
        live.announce(event_topic(event.id))


def admit(event_format: Format, entrant: Entrant) -> None:
    closes_at = event_format.closes_at()
    if closes_at and closes_at <= timezone.now():
        raise Refused("event_over", _("This event is over."))
    event_format.check_room()
    limits.check_may_enter(entrant)
    entrant.left = entrant.away = False
    event_format.admit(entrant)


def leave(event_id: UUID | str, player: User) -> None:
    with changing(event_id) as event_format:
        event = event_for(event_id, player)
        if not event.is_over:
            entrant = own_entry(event, player)
            withdraw(event_format, entrant)
            boards.follow_entrant(entrant)


def withdraw(event_format: Format, entrant: Entrant) -> None:
    """Before the start it leaves no trace. This touches no table."""
    event = event_format.event
    if event.status != Event.Status.OPEN:
        event_format.withdraw(entrant)
        return
    entrant.delete()
    if event.format == Event.Format.MATCH and event.host_id == entrant.player_id:
        event.host_id = event_format.host_id()


def come_back(event_id: UUID | str, player: User) -> None:
    """Takes back every seat that a bot minds, and undoes a withdrawal."""
    with changing(event_id) as event_format:
        entrant = own_entry(event_format.event, player)
        check_not_over(event_format.event)
        if not event_format.has_place(entrant):
            raise Refused("seat_taken", _("Your seat has been handed on."))
        if entrant.left:
            limits.check_may_enter(entrant)
        event_format.come_back(entrant)
        boards.follow_entrant(entrant)


def _add_randomness(event: Event, player: User, value: str) -> None:
    """It goes into every deal that nobody has begun, until ten later entrants have added theirs."""
    if not value:
        return
    if not RANDOMNESS.fullmatch(value):
        raise ValidationError(_("Randomness is 16 to 64 hexadecimal digits."))
    others = [added for added in event.randomness if added["player"] != player.id]
    event.randomness = [*others, {"player": player.id, "value": value}][-MAX_RANDOMNESS:]
