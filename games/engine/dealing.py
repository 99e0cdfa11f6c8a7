"""Deals that can be checked afterwards.

A table's secret is the far end of a chain of hashes, and its commitment the near end. Hand n uses the link that is n
hashes from the commitment. Showing it proves that it was fixed from the start, and tells nothing of later links.
"""

import random
from collections.abc import Sequence
from hashlib import sha256

from games.engine.cards import each, from_names, names
from games.engine.errors import Malformed
from games.engine.game import Deal, Game

METHOD = "sha256-chain-1"
MAX_HANDS = 1000


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def hashed(link: str, times: int) -> str:
    for _ in range(times):
        link = digest(link)
    return link


def seed_of(link: str, randomness: Sequence[str]) -> str:
    # Without the first word, the seed of a deal with no randomness would be the previous link, which is public.
    return digest(" ".join(["deal", link, *randomness]))


def random_seat(game: Game, seed: str) -> int:
    return int(seed, 16) % game.seats


def deal_from(game: Game, seed: str, first_seat: int) -> Deal:
    """The deck in the order of each card's hash, dealt one at a time from `first_seat`."""
    deck = sorted(names(game.deck), key=lambda card: digest(f"{seed} {card}"))
    return tuple(from_names(deck[(seat - first_seat) % game.seats :: game.seats]) for seat in range(game.seats))


def random_deal(game: Game, rng: random.Random) -> Deal:
    """A quick deal with no proof, for simulations."""
    deck = each(game.deck)
    rng.shuffle(deck)
    return tuple(sum(deck[seat :: game.seats]) for seat in range(game.seats))


def is_proved(game: Game, deal: Deal, proof: object) -> bool:
    """False where there is no proof by a known method. Raises Malformed where there is one, and it fails."""
    if not isinstance(proof, dict) or proof.get("method") != METHOD:
        return False
    try:
        number, link, first_seat = proof["hand"], proof["secret"], proof["first_seat"]
        if not 1 <= number <= MAX_HANDS or hashed(link, number) != proof["commitment"]:
            raise Malformed("the deal's proof fails: its secret does not lead to its commitment")
        seed = seed_of(link, [added["value"] for added in proof["randomness"]])
        if (number == 1 and first_seat != random_seat(game, seed)) or deal_from(game, seed, first_seat) != deal:
            raise Malformed("the deal's proof fails: its secret and randomness give another deal")
    except (KeyError, TypeError, AttributeError, UnicodeError) as error:
        raise Malformed(f"the deal's proof is incomplete or of the wrong shape: {error}") from None
    return True
