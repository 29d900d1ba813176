"""The rules, as pure functions: no Django, no clock, no database and no global randomness."""
