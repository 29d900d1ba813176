"""Every game that can be played, by the key that rooms and matches store."""

from typing import Final

from games.engine.game import AnyGame
from games.engine.puzzles import tile_rummy as puzzles
from games.engine.rumbaroo.game import Rumbaroo
from games.engine.rumbaroo.tiles import LEVELS
from games.engine.tile_rummy import TileRummy

GAMES: Final[dict[str, AnyGame]] = {}


def register(*levels: AnyGame) -> None:
    """Offer a game everywhere. Its levels come easiest first."""
    for game in levels:
        if game.key in GAMES:
            raise ValueError(f"There is already a game with the key {game.key!r}.")
        GAMES[game.key] = game


def families() -> tuple[str, ...]:
    return tuple(dict.fromkeys(game.family for game in GAMES.values()))


def fullest_games() -> tuple[str, ...]:
    """The key of each family's last level, which stands for it in measurements."""
    return tuple(levels_of(family)[-1].key for family in families())


def levels_of(family: str) -> list[AnyGame]:
    """Easiest first. A game without levels is its own only one."""
    return [game for game in GAMES.values() if game.family == family]


register(TileRummy())
register(*map(Rumbaroo, LEVELS))

BUILT_IN_FAMILIES: Final = families()
"""What the released `FAMILIES` stands for."""

pose_puzzle: Final = puzzles.pose
"""From a table and a rack to the game that puzzles are played in, and its state."""
