"""Computer rivals. Each decides from its seat's view alone, and remembers nothing."""

from games.engine.rivals.players import STRENGTHS, Strength, choose_move

__all__ = ["STRENGTHS", "Strength", "choose_move"]
