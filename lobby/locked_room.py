"""Changing a room: one transaction under its lock, which is always taken before its match's."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.live import broadcast
from lobby import room_policy
from lobby.models import Room
from lobby.room_state import LockedRoom
from lobby.room_view import room_group


@contextmanager
def locked_room(room_id: int) -> Iterator[LockedRoom]:
    with transaction.atomic():
        locked = LockedRoom.of(Room.objects.select_for_update(no_key=True).get(pk=room_id))
        yield locked
        if locked.changed:
            room_policy.settle(locked)
            save(locked.room)
            broadcast.publish(room_group(room_id), dict(locked.news(locked.claims())))


def save(room: Room) -> None:
    room.version += 1
    room.save()
