"""The ledger, from which every standing can be worked out."""

from typing import Any, NoReturn, Self

from django.conf import settings
from django.db import models
from django.db.models import Exists, ExpressionWrapper, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.club.models import Singleton
from games.play.counting import PointsPolicy
from games.play.models.hands import Hand

MAX_REASON = 200
_SOURCES = ("hand", "pad_hand", "sheet")
_APPEND_ONLY = "The ledger is append-only: correct an entry with another."


class SheetImport(models.Model):
    """One import of standings, so that its entries can be undone together."""

    game = models.CharField(_("game"), max_length=20)
    created_at = models.DateTimeField(_("time"), default=timezone.now)

    class Meta:
        verbose_name = _("import")
        verbose_name_plural = _("imports")

    def __str__(self) -> str:
        return f"Import {self.pk}"


class EntryQuerySet(models.QuerySet["Entry"]):
    def with_voided(self) -> Self:
        """`voided` is true of an entry that a later one reverses."""
        later = Entry.objects.filter(player=OuterRef("player"), id__gt=OuterRef("id"))
        hand, pad_hand, sheet = (Exists(later.filter(**{source: OuterRef(source)})) for source in _SOURCES)
        return self.annotate(voided=ExpressionWrapper(Q(hand) | Q(pad_hand) | Q(sheet), models.BooleanField()))

    def in_force(self) -> Self:
        """Neither reversed nor a reversal."""
        return self.with_voided().filter(Q(voided=False)).exclude(kind__in=[Entry.Kind.VOID, Entry.Kind.UNDO])

    def of_hands(self) -> Self:
        """Played at a table or with real cards."""
        return self.filter(kind__in=[Entry.Kind.HAND, Entry.Kind.PAD])

    def update(self, **fields: Any) -> NoReturn:
        raise TypeError(_APPEND_ONLY)

    def delete(self) -> NoReturn:
        raise TypeError(_APPEND_ONLY)


class Entry(models.Model):
    class Kind(models.TextChoices):
        HAND = "hand", _("Hand")
        VOID = "void", _("Voided hand")
        ADJUSTMENT = "adjustment", _("Adjustment")
        OPENING = "opening", _("Opening balance")
        PAD = "pad", _("Hand with real cards")
        UNDO = "undo", _("Undone import")

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="entries", db_index=False, verbose_name=_("player")
    )
    game = models.CharField(_("game"), max_length=20)
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    points = models.IntegerField(_("points"))
    created_at = models.DateTimeField(_("time"), default=timezone.now)
    counts_at = models.DateTimeField(
        null=True, help_text="Decides its seasons. A void has its hand's time, and an opening balance has none."
    )

    hand = models.ForeignKey(
        Hand, models.PROTECT, null=True, blank=True, related_name="entries", db_index=False, verbose_name=_("hand")
    )
    pad_hand = models.ForeignKey(
        "games.PadHand", models.PROTECT, null=True, blank=True, related_name="entries", db_index=False
    )
    sheet = models.ForeignKey(
        SheetImport, models.PROTECT, null=True, blank=True, related_name="entries", db_index=False
    )
    role = models.CharField(_("role"), max_length=20, blank=True)
    won = models.BooleanField(default=False)

    reason = models.CharField(_("reason"), max_length=MAX_REASON, blank=True)
    by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        db_index=False,
        verbose_name=_("made by"),
    )

    objects = EntryQuerySet.as_manager()

    class Meta:
        verbose_name = _("ledger entry")
        verbose_name_plural = _("ledger entries")
        constraints = [
            models.UniqueConstraint(fields=["hand", "player", "kind"], name="entry_once_for_hand"),
            models.UniqueConstraint(fields=["player", "game"], condition=Q(kind="opening"), name="entry_opens_once"),
            models.UniqueConstraint(
                fields=["pad_hand", "player", "kind"], condition=Q(pad_hand__isnull=False), name="entry_once_for_pad"
            ),
            models.UniqueConstraint(
                fields=["sheet", "player", "kind"], condition=Q(sheet__isnull=False), name="entry_once_for_sheet"
            ),
            # A null would slip past the unique constraints.
            models.CheckConstraint(
                condition=Q(kind__in=["hand", "void"], hand__isnull=False, pad_hand=None, sheet=None)
                | Q(kind__in=["pad", "void"], hand=None, pad_hand__isnull=False, sheet=None)
                | Q(kind="undo", hand=None, pad_hand=None, sheet__isnull=False)
                | Q(kind__in=["adjustment", "opening"], hand=None, pad_hand=None),
                name="entry_names_its_source",
            ),
        ]
        indexes = [models.Index(fields=["player", "id"], name="entry_of_player")]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.points:+}"

    def save(self, **options: Any) -> None:
        if not self._state.adding:
            raise TypeError(_APPEND_ONLY)
        super().save(**options)

    def reversal(self, reason: str, by: User | None) -> "Entry":
        """Unsaved. It counts in the same seasons."""
        kept = ("player_id", "game", "counts_at", "role", "won", *(f"{source}_id" for source in _SOURCES))
        kind = Entry.Kind.UNDO if self.sheet_id else Entry.Kind.VOID
        return Entry(
            kind=kind, points=-self.points, reason=reason, by=by, **{name: getattr(self, name) for name in kept}
        )

    def delete(self, *args: Any, **options: Any) -> NoReturn:
        raise TypeError(_APPEND_ONLY)


class ExemptionQuerySet(models.QuerySet["Exemption"]):
    def in_force(self) -> Self:
        return self.filter(void_reason="")


class Exemption(models.Model):
    """A hand that the club's settings kept from counting. The admin may change them, so the log alone cannot tell."""

    hand = models.OneToOneField(Hand, models.CASCADE, primary_key=True, related_name="exemption")
    least_people = models.PositiveSmallIntegerField()
    weak_bots_count = models.BooleanField(default=True)
    void_reason = models.CharField(
        max_length=MAX_REASON, blank=True, help_text="Set when it is voided, since it has no entry to reverse."
    )

    objects = ExemptionQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Exemption of hand {self.hand_id}"

    @property
    def policy(self) -> PointsPolicy:
        return PointsPolicy(self.least_people, self.weak_bots_count)


class LedgerLock(Singleton):
    """The one row that every writer of entries and standings locks first, so that no two can wait for each other."""

    def __str__(self) -> str:
        return "Ledger lock"

    @classmethod
    def take(cls) -> None:
        """Held until the transaction ends. Lock no table after it."""
        cls.lock()
