"""The best lay for a table and a rack, found exactly. docs/solver.md explains the method."""

from games.engine.solver.best import Objective, Solution, best_lay, stuck_tiles
from games.engine.solver.going_out import can_go_out

__all__ = ["Objective", "Solution", "best_lay", "can_go_out", "stuck_tiles"]
