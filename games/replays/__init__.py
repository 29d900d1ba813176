"""Finished rounds: their replay, their review and the check of their deal."""
