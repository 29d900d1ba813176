"""Lessons, puzzles and the review of one's own game, all played on the practice table."""
