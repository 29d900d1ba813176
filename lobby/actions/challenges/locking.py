"""Users are the last lock, so whoever holds these may make a room but wait for none."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from accounts.models import User
from games.engine.refusal import Refusal, gettext_noop
from lobby.models import Challenge


def hold_pair(actor_id: int, other_id: int) -> tuple[User, User]:
    """Both, read afresh. The other may turn out to have been merged or deleted."""
    pair = User.objects.filter(pk__in=[actor_id, other_id]).order_by("id")
    held = {user.id: user for user in pair.select_for_update(no_key=True)}
    if not held[actor_id].is_active:
        raise Refusal("signed_out", gettext_noop("You signed in or out just now. Try again."))
    return held[actor_id], held[other_id]


@contextmanager
def locked_challenge(challenge_id: UUID, actor_id: int) -> Iterator[Challenge]:
    """Starts again if the other person signed in to an account meanwhile."""
    theirs = Challenge.objects.involving(actor_id).filter(pk=challenge_id)
    while pair := theirs.values_list("sender", "recipient").first():
        sender_id, recipient_id = pair
        with transaction.atomic():
            hold_pair(actor_id, recipient_id if actor_id == sender_id else sender_id)
            unchanged = theirs.filter(sender=sender_id, recipient=recipient_id)
            if challenge := unchanged.select_related("sender", "recipient").first():
                yield challenge
                return
    raise Refusal("no_challenge", gettext_noop("There is no such challenge."))
