"""The chat's part of a room's view."""

from collections import Counter
from typing import Final

from django.db.models import Case, Value, When, Window
from django.db.models.functions import RowNumber
from msgspec import Struct

from accounts.labels import Roster
from lobby import notices
from lobby.models import Message, Room

CHAT_LINES: Final = 30
EARLIER_LINES: Final = 30
NOTICES_OF_A_KIND: Final = 5
_REFEREEING: Final = ("paused", "resumed", "voided")


class ChatLine(Struct, omit_defaults=True):
    id: int
    person: int | None
    name: str
    member: bool
    text: str
    code: str = ""
    values: dict[str, str] = {}
    news: bool = False
    """The room's own line, where any other without a person is a moderator's."""
    face: str = ""


def latest_messages(room: Room) -> list[Message]:
    """Oldest first: the latest lines, and before them a share for everyone who spoke.

    Each reader mutes whom they like, so nobody's lines may crowd out everyone else's.
    """
    shown = room.messages.filter(hidden=False).select_related("author")
    ranked = shown.annotate(rank=Window(RowNumber(), partition_by="author", order_by="-id"))
    lines = list(ranked.filter(rank__lte=CHAT_LINES).order_by("-id")[: 10 * CHAT_LINES])
    spoken: Counter[int | None] = Counter()
    turn = {}
    for line in lines:
        turn[line.id] = spoken[line.author_id]
        spoken[line.author_id] += 1
    earlier = sorted(lines[CHAT_LINES:], key=lambda line: turn[line.id])[:EARLIER_LINES]
    return sorted([*lines[:CHAT_LINES], *earlier], key=lambda line: line.id)


def latest_notices(room: Room) -> list[ChatLine]:
    """Oldest first. No talk pushes one out, and nor does the room's news a moderator's."""
    kind = Case(
        When(code="", then=Value("announcement")),
        When(code__in=list(notices.NEWS), then=Value("news")),
        default=Value("ruling"),
    )
    shown = room.messages.filter(hidden=False, author=None)
    ranked = shown.annotate(rank=Window(RowNumber(), partition_by=kind, order_by="-id"))
    lines = list(ranked.filter(rank__lte=NOTICES_OF_A_KIND).order_by("id"))
    overtaken = [line for line in lines if line.code in _REFEREEING][:-1]
    return [
        chat_line(line, Roster())
        for line in lines
        if line.code == "voided" or line not in overtaken
    ]


def chat_line(message: Message, roster: Roster) -> ChatLine:
    author = message.author
    return ChatLine(
        id=message.id,
        person=message.author_id,
        name=roster.label(author) if author else "",
        member=author is not None and not author.is_guest,
        text=message.text,
        code=message.code,
        values=message.values,
        news=message.is_news,
        face=author.face if author else "",
    )
