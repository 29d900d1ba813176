"""A puzzle as a turn of Tile Rummy."""

from games.engine.game import AnyGame
from games.engine.table import Table
from games.engine.tile_rummy import State, TileRummy
from games.engine.tiles import Tiles


def pose(table: Table, rack: Tiles) -> tuple[AnyGame, State]:
    """For one seat, which has opened and has nothing to draw."""
    return TileRummy(), State((rack,), pool=(), opened=(True,), turn=0, table=table)
