"""Taking back many entries in one step."""

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import anonymise
from config.refusals import Refused
from games.club.roles import lock_club
from games.play.models.tables import Table
from games.play.services import halts
from games.points.models import Entry, Exemption, LedgerLock, SheetImport
from games.points.selectors.company import entries_beside, exemptions_of
from games.points.selectors.members import unclaimed
from games.points.services.ledger import void


@transaction.atomic
def void_table(table: Table, reason: str, by: User | None) -> int:
    """Ends the table too, or it would go on earning. Returns how many hands were voided."""
    if Table.objects.select_for_update(no_key=True).get(pk=table.pk).status != Table.Status.FINISHED:
        halts.end(table.pk)
    return void(Entry.objects.filter(hand__table=table), reason, by, Exemption.objects.filter(hand__table=table))


def void_shared(one: User, other: User, reason: str, by: User | None) -> int:
    """Every hand that both were in, for all of its players. Returns how many that was."""
    return void(entries_beside(one) & entries_beside(other), reason, by, exemptions_of(one) & exemptions_of(other))


@transaction.atomic
def undo_import(sheet: SheetImport, reason: str, by: User | None) -> int:
    """Also closes each unclaimed account that is left with no entry in force. Returns how many that was."""
    lock_club()  # So that nobody claims one meanwhile.
    theirs = sheet.entries.values("player")
    newcomers = list(unclaimed().filter(player__in=theirs).values_list("player", flat=True))
    User.objects.lock_all(newcomers)
    LedgerLock.take()
    if Entry.objects.filter(sheet__gt=sheet, game=sheet.game, player__in=theirs).in_force().exists():
        raise Refused("later_import", _("A later import has set some of these players' points. Undo that one first."))
    void(Entry.objects.filter(sheet=sheet), reason, by)
    has_entries = Exists(Entry.objects.filter(player=OuterRef("pk")).in_force())
    empty = list(User.objects.filter(~has_entries, pk__in=newcomers, is_staff=False))
    for player in empty:
        # No former member is kept, so a corrected sheet can bring them in again.
        player.member.delete()
        anonymise(player)
    return len(empty)
