"""Hiding chat. The rows stay, for moderators to read."""

from django.db.models import QuerySet

from accounts.models import User
from games.engine.refusal import Refusal, gettext_noop
from lobby.actions import chat
from lobby.locked_room import locked_room
from lobby.models import Message


def hide(message: Message) -> None:
    if not _hide_in(message.room_id, Message.objects.filter(pk=message.pk)):
        raise Refusal("hidden", gettext_noop("That message is hidden already."))


def hide_all_by(author: User) -> None:
    theirs = Message.objects.filter(author=author, hidden=False)
    for room_id in sorted(set(theirs.values_list("room", flat=True))):
        _hide_in(room_id, theirs)


def _hide_in(room_id: int, messages: QuerySet[Message]) -> int:
    with locked_room(room_id) as locked:
        count = messages.filter(room=room_id, hidden=False).update(hidden=True)
        if count and not locked.room.closed_at:
            chat.post_news(locked, "hid_message" if count == 1 else "hid_messages")
        return count
