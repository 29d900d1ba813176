"""Every computer player, by name. Each game declares how they play it."""

import random
from typing import Any, Final, Literal, TypeAlias

from games.engine.game import AnyGame

Strength: TypeAlias = Literal["easy", "medium", "hard"]
STRENGTHS: Final[tuple[Strength, ...]] = ("easy", "medium", "hard")

Player: TypeAlias = Strength | Literal["greedy"]
"""Greedy always lays the most tiles. It is the arena's yardstick, and never takes a seat."""
PLAYERS: Final[tuple[Player, ...]] = (*STRENGTHS, "greedy")


def choose_move(game: AnyGame, view: Any, seat: int, strength: Player, dice: random.Random) -> Any:
    """A legal move for a seat that the game is waiting for. All chance comes from `dice`."""
    return getattr(game.rivals, strength)(view, seat, dice)
