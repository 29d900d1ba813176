"""The chat's part of a room's view."""

from typing import Final

from msgspec import Struct

from accounts.labels import Roster
from lobby.models import Message, Room

CHAT_LINES: Final = 30


class ChatLine(Struct):
    id: int
    person: int | None
    name: str
    member: bool
    text: str


def latest_messages(room: Room) -> list[Message]:
    """Oldest first."""
    shown = room.messages.filter(hidden=False).select_related("author")
    return list(shown.order_by("-id")[:CHAT_LINES])[::-1]


def chat_line(message: Message, roster: Roster) -> ChatLine:
    author = message.author
    is_member = author is not None and not author.is_guest
    name = roster.label(author) if author else ""
    return ChatLine(message.id, message.author_id, name, is_member, message.text)
