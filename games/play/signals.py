"""News for whoever follows matches."""

from uuid import UUID

from django.db import transaction
from django.dispatch import Signal

match_ended = Signal()
"""Sent with the saved `match` and its `seats`, in the transaction that changes its status."""

table_changed = Signal()
"""Sent with a `match_id` once it has ended, or someone has left it or come back.

It comes after the commit, because a room's lock may not be taken under its match's.
"""


def tell_the_room(match_id: UUID) -> None:
    transaction.on_commit(lambda: table_changed.send(None, match_id=match_id), robust=True)
