import random

from hypothesis import strategies as st

from games.engine import GAMES
from games.engine.dealing import random_deal
from games.engine.records import Record


@st.composite
def played_hands(draw):
    """A hand of either game under any house rules, played out at random."""
    game = GAMES[draw(st.sampled_from(list(GAMES)))]
    rules = draw(st.fixed_dictionaries({option: st.sampled_from(values) for option, values in game.options.items()}))
    leader = draw(st.none() | st.integers(0, game.seats - 1)) if game.winner_leads else None
    rng = random.Random(draw(st.integers(0, 2**32)))
    record = Record(game, rules, random_deal(game, rng), leader)
    state = record.replay()
    # Each round sheds a card and has fewer passes than there are seats.
    for _ in range(game.deck.bit_count() * game.seats + game.seats):
        if not state.waiting:
            break
        seat = rng.choice(state.waiting)
        move = rng.choice(state.legal_moves(seat))
        record, state = record.then(seat, move), state.apply(seat, move)
    return record
