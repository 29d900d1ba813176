"""What moderators do, on the same write paths as play.

Each transaction takes one room or one match: one that ended several rated matches could deadlock
on the ratings' lock.
"""
