"""Every computer player, by game and by name."""

import random
from collections.abc import Callable
from typing import Any, Final, Literal, TypeAlias

from games.engine.game import AnyGame
from games.engine.rivals import tile_rummy
from games.engine.rivals.rumbaroo import players as rumbaroo

Strength: TypeAlias = Literal["easy", "medium", "hard"]
STRENGTHS: Final[tuple[Strength, ...]] = ("easy", "medium", "hard")

Player: TypeAlias = Strength | Literal["greedy"]
"""Greedy always lays the most tiles. It is the arena's yardstick, and never takes a seat."""
PLAYERS: Final[tuple[Player, ...]] = (*STRENGTHS, "greedy")

_BY_FAMILY: Final[dict[str, dict[Player, Callable[[Any, int, random.Random], Any]]]] = {
    "tile-rummy": {
        "easy": tile_rummy.easy,
        "medium": tile_rummy.medium,
        "hard": tile_rummy.hard,
        "greedy": tile_rummy.greedy,
    },
    "rumbaroo": {
        "easy": rumbaroo.easy,
        "medium": rumbaroo.medium,
        "hard": rumbaroo.hard,
        "greedy": rumbaroo.greedy,
    },
}


def choose_move(game: AnyGame, view: Any, seat: int, strength: Player, dice: random.Random) -> Any:
    """A legal move for a seat that the game is waiting for. All chance comes from `dice`."""
    return _BY_FAMILY[game.family][strength](view, seat, dice)
