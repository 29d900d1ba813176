"""Every game that can be played, by the key that rooms and matches store."""

from typing import Final

from games.engine.game import AnyGame
from games.engine.tile_rummy import TileRummy

GAMES: Final[dict[str, AnyGame]] = {game.key: game for game in (TileRummy(),)}
