"""The review of one's own turns in a match, and trying one of them again."""
