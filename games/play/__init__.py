"""A match under its lock: its state, rounds, clock, policy and finishing."""
