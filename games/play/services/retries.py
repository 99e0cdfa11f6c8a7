"""Playing on from a decision in an ended hand: a practice table of that one hand, with bots in the other seats."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.limits import HOUR, Rate
from accounts.models import User
from config.refusals import Refused
from games.bots import DEFAULT_LEVEL
from games.play.models.hands import Hand
from games.play.models.tables import Table
from games.play.selectors.hands import holders, seat_in
from games.play.selectors.retries import choices_in, retries_of
from games.play.services.arranged import Holder, open_arranged
from games.play.services.guards import check_active

MAX_RETRIES_AT_ONCE = 20
NEW_RETRIES = Rate("retries", 120, HOUR)


@transaction.atomic
def retry(hand: Hand, index: int, player: User) -> tuple[Table, bool]:
    """The table, and whether it is new: one that the player is still playing from there is taken up again."""
    seat = seat_in(hand, player)
    if seat is None:
        raise Refused("not_dealt_in", _("You were not dealt this hand, so it has no moves of yours."))
    choices = choices_in(hand, seat)
    if index not in choices:
        raise Refused("not_a_decision", _("You can play on only from a move where you had a choice."))
    if hand.table.retry_of and index == choices[0]:
        hand, index = hand.table.retry_of, hand.table.retry_index

    check_active(User.objects.lock(player))
    in_play = retries_of(player).filter(status=Table.Status.PLAYING)
    if table := in_play.filter(retry_of=hand, retry_index=index).first():
        return table, False
    if in_play.count() >= MAX_RETRIES_AT_ONCE:
        detail = _("You can try %(limit)d hands again at once. Finish or leave one first.")
        raise Refused("too_many_retries", detail % {"limit": MAX_RETRIES_AT_ONCE})
    NEW_RETRIES.check(player.pk)
    table = _table_for(hand, index)
    open_arranged(table, [Holder(player) if place == seat else None for place in range(table.engine.seats)])
    return table, True


def _table_for(hand: Hand, index: int) -> Table:
    # Locked, so that an embargo which is being lifted is either over already or lifted here too.
    dealt_at = Table.objects.select_for_update(no_key=True).get(id=hand.original.table_id)
    had_bots = any(tenure.player_id is None for tenure in holders(hand))
    return Table(
        game=dealt_at.game,
        rules=hand.rules,
        bot_level=hand.table.bot_level if had_bots else DEFAULT_LEVEL,
        practice=True,
        timed=False,
        commitment=dealt_at.commitment,
        embargoed=dealt_at.embargoed,
        retry_of=hand,
        retry_index=index,
    )
