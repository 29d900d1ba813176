"""How the computer plays Tile Rummy."""

from games.engine.rivals.tile_rummy.players import WORTH_A_TURN, easy, greedy, hard, hoarder, medium

__all__ = ["WORTH_A_TURN", "easy", "greedy", "hard", "hoarder", "medium"]
