"""Every game that can be played, by the key that rooms and matches store."""

from typing import Final

from games.engine.game import AnyGame
from games.engine.rumbaroo.game import Rumbaroo
from games.engine.rumbaroo.tiles import LEVELS
from games.engine.tile_rummy import TileRummy

_ALL: Final[tuple[AnyGame, ...]] = (TileRummy(), *map(Rumbaroo, LEVELS))
GAMES: Final[dict[str, AnyGame]] = {game.key: game for game in _ALL}


def family_of(key: str) -> list[AnyGame]:
    """The levels of the game that `key` names, easiest first."""
    return [game for game in GAMES.values() if game.family == GAMES[key].family]
