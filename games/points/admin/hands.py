"""Hands that have ended, with their moves, and the ledger. None is in play, here or at another table."""

from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.club.admin.base import AdminAction, label_of, page_of
from games.club.admin.lists import Browse, GameFilter
from games.club.admin.site import site
from games.play.models.hands import Hand, LoggedMove
from games.play.personas import personas_of
from games.play.selectors.hands import holders
from games.points.admin.adjustments import ReasonForm
from games.points.models import Entry
from games.points.selectors.hands import can_void, points_of_hand
from games.points.services.ledger import void_hand
from games.replays.models import Review
from games.texts import game_name

ACTIONS = {"pass": _("Pass"), "reveal": _("Reveal"), "ready": _("Ready")}
ENDED_HANDS = Hand.objects.filter(scores__isnull=False, table__embargoed=False).select_related("table")


class Void(AdminAction[Hand]):
    slug = "void"
    title = _("Void the hand")
    explanation = _(
        "Any points of this hand are reversed in each player's ledger, and it no longer counts in ratings."
        " The table's own totals stay. This cannot be undone."
    )
    form_class = ReasonForm
    is_grave = True

    @classmethod
    def applies_to(cls, subject: Hand) -> bool:
        return can_void(hand=subject)

    def get_subject(self) -> Hand:
        return get_object_or_404(ENDED_HANDS, pk=self.kwargs["pk"])

    def perform(self, subject: Hand, **answers: Any) -> str:
        void_hand(subject, answers["reason"], self.admin)
        return gettext("Voided the hand: %(reason)s") % answers


@admin.register(Hand, site=site)
class HandAdmin(Browse[Hand]):
    list_title = _("Ended hands")
    admin_actions = [Void]
    change_form_template = "points/admin/hand.html"

    list_display = ["label", "earned", "ended"]
    # Everyone who was dealt a hand has a review of it, whether or not it earned them an entry.
    search_fields = ["reviews__player__name", "^table__id"]
    search_help_text = _("A player's name or the table's code.")
    ordering = ["-ended_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Hand]:
        entries = Prefetch("entries", Entry.objects.select_related("player").order_by("id"))
        reviews = Prefetch("reviews", Review.objects.select_related("player").defer("decisions").order_by("seat"))
        return ENDED_HANDS.select_related("exemption").prefetch_related(entries, reviews)

    @admin.display(description=_("Hand"))
    def label(self, hand: Hand) -> str:
        return label_of(hand)

    @admin.display(description=_("Points"))
    def earned(self, hand: Hand) -> str:
        is_exempt_and_void = hasattr(hand, "exemption") and hand.exemption.void_reason
        if is_exempt_and_void or any(entry.kind == Entry.Kind.VOID for entry in hand.entries.all()):
            return str(Entry.Kind.VOID.label)
        if entries := hand.entries.all():
            return ", ".join(f"{entry.player.name} {entry.points:+}" for entry in entries)
        names = ", ".join(review.player.name for review in hand.reviews.all())
        return " · ".join(filter(None, [names, gettext("No points")]))

    @admin.display(description=_("Ended"), ordering="ended_at")
    def ended(self, hand: Hand) -> Any:
        return hand.ended_at

    def details(self, subject: Hand) -> dict[str, Any]:
        tenures = holders(subject)
        names = [who.label for who in personas_of(tenures)]
        return {
            "seats": list(zip(tenures, names, subject.scores or [], subject.deal, strict=True)),
            **points_of_hand(subject.pk)._asdict(),
            # An order's move is shown as the player's own: their habits would tell of the hand in play.
            "moves": [
                (names[move.seat], ACTIONS.get(move.action), move.cards, move.source == LoggedMove.Source.TIMEOUT)
                for move in subject.moves.order_by("index")
            ],
        }


@admin.register(Entry, site=site)
class LedgerAdmin(Browse[Entry]):
    list_title = _("Ledger")
    list_display = ["who", "amount", "why", "which_game", "created_at"]
    list_display_links = None
    list_select_related = ["player", "by", "hand__table", "pad_hand", "sheet"]
    list_filter = ["kind", GameFilter]
    allowed_lookups = {"kind__exact", "game", "player"}
    search_fields = ["player__name", "reason"]
    search_help_text = _("A player's name, or words from a reason.")
    ordering = ["-id"]

    @admin.display(description=_("Player"))
    def who(self, entry: Entry) -> str:
        return format_html('<a href="{}">{}</a>', page_of(entry.player), entry.player.name)

    @admin.display(description=_("Points"), ordering="points")
    def amount(self, entry: Entry) -> str:
        return f"{entry.points:+,}"

    @admin.display(description=_("Game"))
    def which_game(self, entry: Entry) -> str:
        return str(game_name(entry.game))

    @admin.display(description=_("What"))
    def why(self, entry: Entry) -> str:
        words = " · ".join(filter(None, [entry.get_kind_display(), entry.reason, entry.by.name if entry.by else ""]))
        source = entry.hand or entry.pad_hand or entry.sheet
        return format_html('<a href="{}">{}</a>', page_of(source), words) if source else words
