"""What players have played: their history, a match's page, and profiles."""
