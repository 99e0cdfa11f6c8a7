"""Hands with known results, for tests of the ledger that need no play."""

import random

from django.db import transaction
from django.utils import timezone

from games.engine import GAMES, dealing
from games.engine.cards import names
from games.play.models.hands import Hand
from games.play.models.tables import Table
from games.points.models import RatedHand, Standing
from games.points.services.ledger import record_hand, set_totals
from games.points.services.ratings import rate_again
from games.points.services.standings import count_season


def ended(game, wanted=lambda state: True):
    """The first of a fixed series of randomly played hands that is as wanted: its deal and its final state."""
    rng = random.Random(1)
    while True:
        deal = dealing.random_deal(GAMES[game], rng)
        state = GAMES[game].start({}, deal, None)
        while state.waiting:
            seat = state.waiting[0]
            state = state.apply(seat, rng.choice(state.legal_moves(seat)))
        if wanted(state):
            return deal, state


def first_seat_wins(state):
    return state.first_out == 0 and state.scores[0] > 0


def score_hand(game, people, wanted=first_seat_wins, **options):
    """Records a hand for these people, by seat, with bots in the other seats."""
    deal, state = ended(game, wanted)
    holders = [player.pk for player in people] + [None] * (len(deal) - len(people))
    with transaction.atomic():
        table = Table.objects.create(host=people[0], game=game, **{"bot_level": "strong"} | options)
        hand = Hand.objects.create(
            table=table,
            number=1,
            rules={},
            deal=[names(cards) for cards in deal],
            first_seat=0,
            scores=list(state.scores),
            ended_at=timezone.now(),
        )
        record_hand(hand, state, holders)
    return hand


def rate_hand(hand, player, waste=0.5, **fields):
    """As if the coach had reviewed it."""
    usual = {"game": hand.table.game, "ended_at": hand.ended_at, "weight": 1, "is_fair": True, "own_share": 1}
    RatedHand.objects.create(hand=hand, player=player, waste=waste, **usual | {"lost": 5} | fields)
    rate_again([player.pk], since=hand.ended_at)


def standing(player, game="big_two", season=None):
    return Standing.objects.get(player=player, game=game, season=season)


def open_balance(player, game, points, by):
    set_totals(game, {player: points}, by)


def save_season(season):
    season.save()
    count_season(season)
