"""A user's row is the last lock: after rooms, matches and ladders.

Ending a match stores rows that point at its players, and so waits for anyone who is changing
one of them. Whoever holds a user must therefore need no other lock.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction

from accounts import signals
from accounts.models import User


@contextmanager
def changing(*users: User) -> Iterator[None]:
    """One transaction, in which `users` and all that they sit in are locked and read afresh."""
    with transaction.atomic():
        while not _lock_all(users):
            pass
        yield


def _lock_all(users: Sequence[User]) -> bool:
    """Let go of everything if they entered another room meanwhile, since rooms come first."""
    with transaction.atomic():
        answers = signals.users_changing.send(User, users=users)
        for user in sorted(users, key=lambda user: user.id):
            user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
        checks: list[object] = [answer for _, answer in answers]
        is_whole = all(holds_all() for holds_all in checks if callable(holds_all))
        transaction.set_rollback(not is_whole)
    return is_whole
