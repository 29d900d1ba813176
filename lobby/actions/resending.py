"""Carrying a command out once, however often and to whichever process it is sent."""

from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256
from typing import Final

import msgspec
from django.db import IntegrityError, transaction
from django.db.models import Q

from games.live.match_commands import Command
from lobby.models import Receipt

RECEIPT_LIFE: Final = timedelta(days=7)


def once(room_id: int, user_id: int, command: Command, act: Callable[[], object]) -> None:
    """The receipt commits with the change, so a refusal or a crash leaves neither."""
    fingerprint = sha256(msgspec.json.encode(command)).hexdigest()
    # A page that signs in meanwhile resends as the member what it sent as the guest.
    senders = Q(user=user_id) | Q(user__merged_into=user_id)
    same_id = Receipt.objects.filter(senders, room=room_id, command_id=command.id)
    with transaction.atomic():
        earlier = list(same_id.values_list("fingerprint", flat=True))
        if fingerprint in earlier:
            return
        if earlier:
            # Another command under a used id is no resend: some programs count from 1 each time.
            same_id.exclude(fingerprint=fingerprint).delete()
        try:
            with transaction.atomic():
                Receipt.objects.create(
                    room_id=room_id, user_id=user_id, command_id=command.id, fingerprint=fingerprint
                )
        except IntegrityError:
            if same_id.filter(fingerprint=fingerprint).exists():
                return  # Another process had it first, and has now committed.
        act()
