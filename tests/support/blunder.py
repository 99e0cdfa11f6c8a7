"""A hand that seat 0 throws away: it leads 4D, and not 2S first, while seat 1 holds one card."""

from django.db import transaction

from games.bots.analysis import Analysis, Decision, Option
from games.engine.cards import CARD, names
from games.engine.moves import play
from games.play.models.hands import LoggedMove
from games.play.selectors.hands import record_of
from games.play.services.locking import lock_table
from games.play.services.progress import append_move
from games.replays.services.reviews import store_analysis
from tests.bots.hands import sure_win
from tests.support.deals import move
from tests.support.tables import rig_deal, seat_table

BLUNDER = len(sure_win().moves)
REASON = "Nobody could beat the better play, and your next would have taken you out."


@transaction.atomic
def table_before_the_blunder(people):
    """Bots made the moves so far, so the coach has only the one to judge."""
    table, record = seat_table("big_two", people, hands=1, rules={"scoring": "per_card"}), sure_win()
    rig_deal(table, map(names, record.deal), record.leader)
    with lock_table(table.id) as state:
        for seat, made in record.moves:
            append_move(state, state.seats[seat], made, LoggedMove.Source.BOT)
    return table


def blundered_table(people):
    table = table_before_the_blunder(people)
    move(table, people[0], "4D")
    move(table, people[1], "5D")
    return table


def mark_blunder(review):
    low, high = play(CARD["4D"]), play(CARD["2S"])
    decision = Decision(BLUNDER, low, high, 9.5, True, (Option(high, 40, 0), Option(low, 30.5, 1)), stake=9.5)
    store_analysis(review, record_of(review.hand), Analysis(review.score, 0, (decision,)))
