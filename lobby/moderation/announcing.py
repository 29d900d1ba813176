"""Speaking to a great many rooms without holding up a move in any of them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from django.db import transaction
from django.db.models import F

from accounts.names import tidy
from games.live import broadcast
from games.live.right_of_way import giving_way
from lobby.models import Message, Room
from lobby.room_state import read_news
from lobby.room_view import room_group

# Few, because a page that hears of a version before its view asks for that view itself.
ROOMS_AT_ONCE: Final = 10


def announce_in(room_ids: Sequence[int], text: str) -> None:
    """Views are rendered outside the locks, since on SQLite any lock stops every move."""
    for start in range(0, len(room_ids), ROOMS_AT_ONCE):
        for room_id in giving_way(_post(room_ids[start : start + ROOMS_AT_ONCE], tidy(text))):
            with suppress(Room.DoesNotExist):
                broadcast.publish(room_group(room_id), dict(read_news(room_id)))


@transaction.atomic
def _post(room_ids: Sequence[int], text: str) -> list[int]:
    rooms = Room.objects.filter(pk__in=room_ids, closed_at=None).order_by("pk")
    locked = list(rooms.select_for_update(no_key=True).values_list("pk", flat=True))
    Message.objects.bulk_create(Message(room_id=room_id, text=text) for room_id in locked)
    Room.objects.filter(pk__in=locked).update(version=F("version") + 1)
    return locked
