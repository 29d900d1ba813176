"""Speaking to a great many rooms without holding up a move in any of them.

Rendering a room costs more than a move does, so its sockets add the line to the view they have.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Final, TypedDict

import msgspec
from django.db import transaction
from django.db.models import Count, F, Q

from accounts.labels import Roster
from accounts.names import tidy
from games.live import broadcast
from games.live.right_of_way import giving_way
from lobby.chat_view import CHAT_LINES, EARLIER_LINES, NOTICES_OF_A_KIND, ChatLine, chat_line
from lobby.models import Message, Room
from lobby.room_state import read_news
from lobby.room_view import RoomView, room_group

# Few, because a page that hears of a version before its view asks for that view itself.
ROOMS_AT_ONCE: Final = 20


class Announcement(TypedDict):
    """All that changed between a room's version before and this one."""

    type: str
    version: int
    line: dict[str, Any]


def announce_in(room_ids: Sequence[int], text: str) -> None:
    for start in range(0, len(room_ids), ROOMS_AT_ONCE):
        posted = _post(room_ids[start : start + ROOMS_AT_ONCE], tidy(text))
        full = _with_full_chats(list(posted))
        for room_id, news in giving_way(posted.items()):
            with suppress(Room.DoesNotExist):
                message = read_news(room_id) if room_id in full else news
                broadcast.publish(room_group(room_id), dict(message))


def view_after(news: Announcement, view_before: str) -> str:
    view = msgspec.json.decode(view_before, type=RoomView)
    line = msgspec.convert(news["line"], ChatLine)
    view.version = news["version"]
    view.chat.append(line)
    view.notices.append(line)
    for oldest in [one for one in view.notices if not one.code][:-NOTICES_OF_A_KIND]:
        view.notices.remove(oldest)
    return msgspec.json.encode(view).decode()


@transaction.atomic
def _post(room_ids: Sequence[int], text: str) -> dict[int, Announcement]:
    rooms = Room.objects.filter(pk__in=room_ids, closed_at=None).order_by("pk")
    versions = dict(rooms.select_for_update(no_key=True).values_list("pk", "version"))
    lines = Message.objects.bulk_create(Message(room_id=pk, text=text) for pk in versions)
    Room.objects.filter(pk__in=versions).update(version=F("version") + 1)
    return {
        line.room_id: Announcement(
            type="room.announced",
            version=versions[line.room_id] + 1,
            line=msgspec.to_builtins(chat_line(line, Roster())),
        )
        for line in lines
    }


def _with_full_chats(room_ids: Sequence[int]) -> set[int]:
    """Where a new line may push out an old one, which only the whole view can show."""
    shown = Message.objects.filter(room__in=room_ids, hidden=False).order_by().values("room")
    counted = shown.annotate(lines=Count("pk"), notices=Count("pk", filter=Q(author=None)))
    is_full = Q(lines__gt=CHAT_LINES + EARLIER_LINES) | Q(notices__gt=CHAT_LINES)
    return set(counted.filter(is_full).values_list("room", flat=True))
