from typing import Any

from django.shortcuts import get_object_or_404

from accounts.models import User
from games.play.models.hands import Hand, LoggedMove
from games.play.selectors.access import playings_of
from games.play.selectors.hands import holder_names, holders, record_json
from games.replays.decisions import reason_text
from games.replays.models import Review, ShareLink

LISTED_MISTAKES = 3


def review_of(hand: Hand, player: User) -> Review | None:
    return hand.reviews.filter(player=player).first()


def review_json(review: Review) -> dict[str, Any]:
    costliest = review.mistakes[:LISTED_MISTAKES]
    players = holder_names(holders(review.hand)) if costliest else []
    return {
        **{name: getattr(review, name) for name in ("status", "seat", "deal", "lost", "luck")},
        "decisions": [
            {**each, "reason": reason_text(each, players), "reason_kind": each["reason"] and each["reason"]["code"]}
            for each in review.decisions
        ],
        "mistakes": [each for each in review.decisions if each in costliest],
    }


def not_chosen(hand: Hand) -> set[int]:
    """The indexes of the moves that no person decided on at this table."""
    made_for_them = hand.moves.exclude(source__in=[LoggedMove.Source.PLAYER, LoggedMove.Source.ORDER])
    return set(made_for_them.values_list("index", flat=True))


def share_link_of(hand: Hand, player: User) -> ShareLink | None:
    return ShareLink.objects.filter(hand=hand, player=player).first()


def my_playing(hand: Hand, player: User) -> Hand | None:
    """The player's own hand of the same deal, at another table of its event."""
    if hand.table.event_id is None:
        return None
    mine = Hand.objects.filter(table__in=playings_of(hand.table, player), ended_at__isnull=False).exclude(id=hand.pk)
    return mine.select_related("table").order_by("id").first()


def shared_hand(token: str) -> Hand:
    links = ShareLink.objects.filter(player__is_active=True)
    return get_object_or_404(links.select_related("hand__table"), token=token).hand


def shared_record_json(hand: Hand) -> dict[str, Any]:
    """Without the proof, whose secret would give away the deal of every earlier hand at the table."""
    return {name: value for name, value in record_json(hand).items() if name != "proof"}
