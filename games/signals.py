"""News for whoever follows matches."""

from django.dispatch import Signal

match_ended = Signal()
"""Sent with the saved `match` and its `seats`, in the transaction that changes its status."""
