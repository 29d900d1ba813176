"""Each game's lessons, as data that the game's own rules play and judge."""
