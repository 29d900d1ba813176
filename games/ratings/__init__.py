"""Skill ratings and leaderboards, one of each for every family of games."""
