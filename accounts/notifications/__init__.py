"""Telling people, by push and by e-mail, of what they are not looking at."""
