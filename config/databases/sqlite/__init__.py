"""SQLite, with writers that queue and checkpoints that hold up no commit."""
