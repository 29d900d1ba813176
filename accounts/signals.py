"""News of users, for the apps above this one. A change is sent inside its transaction."""

from django.dispatch import Signal

users_changing = Signal()
"""Sent first, with `users`, so that their rooms and matches are locked before they are.

A receiver may return a function, which says once they are locked whether it still holds all.
"""

user_changed = Signal()
"""Sent with a `user` who has a new name or face, or has become a member."""

guest_wanted = Signal()
"""Sent with a `request` whose visitor is to become a guest outside any room. `False` stops it."""

guest_merged = Signal()
"""Sent with a `guest`, and the `member` who takes over all that was theirs."""

member_deleted = Signal()
"""Sent with a `user` whose row has been made anonymous."""

sessions_ended = Signal()
"""Sent with a `user`, and with a `session_key` if only that session has ended."""

data_requested = Signal()
"""Sent with a `user`. Each receiver returns a dictionary, which joins their download."""
