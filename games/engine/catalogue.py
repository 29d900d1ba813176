"""Every game that can be played, by the key that rooms and matches store."""

from typing import Final

from games.engine.game import AnyGame
from games.engine.rumbaroo.game import Rumbaroo
from games.engine.rumbaroo.tiles import LEVELS
from games.engine.tile_rummy import TileRummy

_ALL: Final[tuple[AnyGame, ...]] = (TileRummy(), *map(Rumbaroo, LEVELS))
GAMES: Final[dict[str, AnyGame]] = {game.key: game for game in _ALL}
FAMILIES: Final = tuple(dict.fromkeys(game.family for game in _ALL))


def levels_of(family: str) -> list[AnyGame]:
    """Easiest first. A game without levels is its own only one."""
    return [game for game in GAMES.values() if game.family == family]
