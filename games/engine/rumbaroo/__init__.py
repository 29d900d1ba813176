"""Rumbaroo: the melds of Tile Rummy, with a discard pile and action tiles."""
