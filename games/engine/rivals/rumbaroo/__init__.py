"""How the computer plays Rumbaroo."""
