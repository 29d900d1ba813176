"""The daily puzzle, its archive and streak, and the endless ones."""
