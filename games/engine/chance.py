"""Every random choice of a round, derived from its seed with SHA-256.

Python's `random` may shuffle differently in another version, which would break stored rounds.
"""

import hmac
from hashlib import sha256
from typing import Final

from games.engine.tiles import Tiles

SEED_BYTES: Final = 32


def roll(seed: bytes, purpose: str, index: int, sides: int) -> int:
    """A number from 0 to `sides` - 1. The remainder's bias is below 2 ** -248."""
    digest = sha256(seed + f"{purpose}:{index}".encode()).digest()
    return int.from_bytes(digest, "big") % sides


def shuffle(seed: bytes, bag: Tiles) -> Tiles:
    """Fisher-Yates, from the last place down."""
    tiles = list(bag)
    for place in range(len(tiles) - 1, 0, -1):
        other = roll(seed, "shuffle", place, place + 1)
        tiles[place], tiles[other] = tiles[other], tiles[place]
    return tuple(tiles)


def shared_seed(key: bytes, round_number: int) -> bytes:
    """The same at every table with that key. It gives away neither the key nor another round."""
    return hmac.digest(key, f"round:{round_number}".encode(), "sha256")


def first_starter(seed: bytes, seats: int) -> int:
    return roll(seed, "starter", 0, seats)


def deal_hands(seed: bytes, bag: Tiles, seats: int, size: int) -> tuple[tuple[Tiles, ...], Tiles]:
    """Each seat in turn takes its whole hand off the front. Returns the hands and the pool."""
    tiles = shuffle(seed, bag)
    hands = tuple(tiles[seat * size : (seat + 1) * size] for seat in range(seats))
    return hands, tiles[seats * size :]
