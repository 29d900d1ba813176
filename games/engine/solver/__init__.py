"""The best lay for a table and a rack, found exactly. docs/solver.md explains the method."""

from games.engine.solver.best import Objective, Solution, best_lay

__all__ = ["Objective", "Solution", "best_lay"]
