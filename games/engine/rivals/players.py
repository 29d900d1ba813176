"""Every computer player, by name. Each game declares how they play it."""

import random
from typing import Any, Final, Literal, TypeAlias

from games.engine.game import AnyGame

Strength: TypeAlias = Literal["easy", "medium", "hard", "expert"]
STRENGTHS: Final[tuple[Strength, ...]] = ("easy", "medium", "hard", "expert")

Player: TypeAlias = Strength | Literal["greedy", "hoarder"]
"""The arena's yardsticks, which never take a seat, lay all that they can or only to go out."""
PLAYERS: Final[tuple[Player, ...]] = (*STRENGTHS, "greedy", "hoarder")


def choose_move(game: AnyGame, view: Any, seat: int, strength: Player, dice: random.Random) -> Any:
    """A legal move for a seat that the game is waiting for. All chance comes from `dice`."""
    rivals = game.rivals
    return (getattr(rivals, strength) or rivals.hard)(view, seat, dice)
