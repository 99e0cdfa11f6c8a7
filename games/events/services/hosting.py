"""Making an event, and what its host can do."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.limits import HOUR, Rate
from accounts.models import User
from accounts.names import clean_line
from config.refusals import Refused
from games import live
from games.engine.dealing import digest
from games.engine.game import Rules
from games.events import signals
from games.events.formats import FORMATS, duplicate, format_of
from games.events.formats.match import Match
from games.events.models.events import MAX_TITLE_LENGTH, Announcement, Entrant, Event
from games.events.selectors.membership import entrant_of
from games.events.services import boards, entering, limits, progress
from games.events.services.changing import changing, check_host, check_not_over, own_entry, settle
from games.events.services.locking import event_topic, lock_event, save_change
from games.play.models.tables import new_invite
from games.play.services.guards import check_active

NEW_EVENTS = Rate("events", 60, HOUR)
ANNOUNCEMENTS = Rate("announcements", 20, HOUR)
ANNOUNCEMENTS_KEPT = 50
FURTHEST_AHEAD = timedelta(days=366)
# A form's "now" is a little old by the time that it arrives.
LATE_START = timedelta(minutes=5)


def create_event(
    host: User,
    format: str,
    game: str,
    *,
    title: str = "",
    description: str = "",
    rules: Rules | None = None,
    hands: int | None = None,
    **options: Any,
) -> UUID:
    """`options` are those that the format lists. The host joins, unless `host_plays` is false."""
    kind, options = FORMATS[format], {name: value for name, value in options.items() if value is not None}
    if stray := sorted(options.keys() - set(kind.options)):
        problem = _("This format has no such option. It has: %(options)s.") % {"options": ", ".join(kind.options)}
        raise ValidationError({stray[0]: problem})
    host_plays = options.pop("host_plays", True)
    if "rounds" in options:
        options["round_count"] = options.pop("rounds")
    fields = {"title": _clean_title(title), "description": description, "rules": rules or {}} | kind.defaults | options
    event = Event(host=host, format=format, game=game, hand_count=hands or kind.default_hands, **fields)
    _check_terms(event)
    NEW_EVENTS.check(host.pk)
    with transaction.atomic():
        check_active(User.objects.lock(host))
        limits.check_may_host(host)
        store_new(event)
        if host_plays:
            entering.admit(format_of(event), Entrant(event=event, player=host))
    settle(event.id)
    return event.id


def store_new(event: Event) -> None:
    event.commitment, event.wake_at = digest(event.secret), timezone.now()
    if event.format == Event.Format.DUPLICATE:
        event.closes_at = event.closes_at or timezone.now() + duplicate.OPEN_FOR
        format_of(event).start()
    event.save(force_insert=True)


def describe(event_id: UUID | str, host: User, *, title: str | None = None, description: str | None = None) -> None:
    with changing(event_id) as event_format:
        check_host(event_format, host)
        if title is not None:
            event_format.event.title = _clean_title(title)
        if description is not None:
            event_format.event.description = description


def start(event_id: UUID | str, host: User) -> None:
    """Starts a league, or gives a match's free seats to bots. Once it has begun, this changes nothing."""
    with changing(event_id) as event_format:
        check_host(event_format, host)
        check_not_over(event_format.event)
        if event_format.event.status == Event.Status.OPEN:
            event_format.start()


def close(event_id: UUID | str, host: User) -> None:
    """Hands in play are played out and scored, or a host could be rid of bad cards."""
    with changing(event_id) as event_format:
        check_host(event_format, host)
        if not event_format.event.is_over:
            if event_format.event.paused_at:
                raise Refused("event_paused", _("The admin has paused this event."))
            progress.close(event_format)


def offer_seat(event_id: UUID | str, player: User, seat: int, offered: bool = True) -> None:
    """Whoever then joins the match by its invitation has the seat from the next deal."""
    with changing(event_id) as match:
        event = match.event
        if own_entry(event, player).seat != seat:
            check_host(match, player)
        check_not_over(event)
        if not isinstance(match, Match) or event.status != Event.Status.PLAYING:
            raise Refused("not_playing", _("Only a match that is under way has seats to hand on."))
        match.offer(seat, player.id, offered)


def remove_entrant(event_id: UUID | str, host: User, player_id: int) -> None:
    """As if they had withdrawn, but for good. From a match only before it starts, and its invitation is replaced."""
    with changing(event_id) as event_format:
        event = event_format.event
        check_host(event_format, host)
        check_not_over(event)
        entrant = entrant_of(event, player_id)
        if player_id == host.id:
            raise Refused("own_seat", _("That is your own place. To give it up, leave the event."))
        if event.format != Event.Format.MATCH:
            entrant.removed = True
            entrant.save(update_fields=["removed"])
            event_format.withdraw(entrant)
            boards.follow_entrant(entrant)
        elif event.status == Event.Status.OPEN:
            entering.withdraw(event_format, entrant)
            event.invite = new_invite()
        else:
            raise Refused("not_open", _("A seat can be freed only before the cards are dealt."))


@transaction.atomic
def announce(event_id: UUID | str, host: User, text: str) -> Announcement:
    User.objects.lock(host)
    with lock_event(event_id) as event:
        check_host(format_of(event), host)
        ANNOUNCEMENTS.check(host.pk)
        announcement = event.announcements.create(author=host, text=text)
        oldest = event.announcements.order_by("-id")[ANNOUNCEMENTS_KEPT:]
        Announcement.objects.filter(id__in=oldest.values("id")).delete()
        signals.announced.send(Event, event=event, announcement=announcement)
        save_change(event)
        live.announce(event_topic(event.id))
    return announcement


def retract(event_id: UUID | str, host: User, announcement_id: int) -> None:
    with changing(event_id) as event_format:
        check_host(event_format, host)
        get_object_or_404(event_format.event.announcements.all(), pk=announcement_id).delete()


def _clean_title(title: str) -> str:
    try:
        return clean_line(title, MAX_TITLE_LENGTH)
    except ValidationError as error:
        raise ValidationError({"title": error}) from None


def _check_terms(event: Event) -> None:
    most_hands, now = FORMATS[event.format].max_hands, timezone.now()
    if event.hand_count > most_hands:
        raise ValidationError({"hands": _("This format has at most %(limit)d hands.") % {"limit": most_hands}})
    if event.bots >= event.engine.seats:
        detail = _("This game has room for at most %(limit)d bots.") % {"limit": event.engine.seats - 1}
        raise ValidationError({"bots": detail})
    for name, earliest in (("closes_at", now), ("starts_at", now - LATE_START)):
        if (moment := getattr(event, name)) and not earliest < moment <= now + FURTHEST_AHEAD:
            raise ValidationError({name: _("Give a time within the coming year.")})
