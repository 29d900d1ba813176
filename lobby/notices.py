"""The lines of a room's chat that nobody typed, by code. The page has the same codes' words."""

from collections.abc import Mapping
from typing import Final

from django.utils.translation import gettext

from games.engine.refusal import gettext_noop

NEWS: Final = {
    "removed": gettext_noop("%(name)s was removed from the room."),
    "seat_freed": gettext_noop("The seat of %(name)s was freed."),
    "host_changed": gettext_noop("%(name)s is now the host."),
    "keeper_changed": gettext_noop("%(name)s now keeps this table."),
    "link_replaced": gettext_noop("The room has a new link. The old one no longer works."),
    "timer_kept": gettext_noop("A listed room needs a timer, so turns here stay timed."),
    "announced": gettext_noop("The organiser says: %(words)s"),
}
"""The room's own. Any other line without an author is a moderator's."""

RULINGS: Final = {
    "paused": gettext_noop("A moderator paused the match: %(reason)s"),
    "resumed": gettext_noop("A moderator resumed the match: %(reason)s"),
    "voided": gettext_noop("A moderator voided the match: %(reason)s"),
    "voided_earlier": gettext_noop("A moderator voided the earlier match of %(when)s: %(reason)s"),
    "expelled": gettext_noop("A moderator removed someone from the room."),
    "hid_message": gettext_noop("A moderator hid a message."),
    "hid_messages": gettext_noop("A moderator hid some messages."),
    "renamed": gettext_noop("A moderator renamed a player to %(name)s."),
    "muted": gettext_noop("A moderator muted %(name)s."),
    "unmuted": gettext_noop("%(name)s can chat again."),
}

_WITH_RIVAL: Final = {
    "removed": gettext_noop("%(name)s was removed from the room. %(rival)s takes the seat."),
    "seat_freed": gettext_noop("The seat of %(name)s was freed. %(rival)s takes it."),
}


def in_english(code: str, values: Mapping[str, str]) -> str:
    return _sentence(code, values) % values


def in_readers_words(code: str, values: Mapping[str, str]) -> str:
    return gettext(_sentence(code, values)) % values


def _sentence(code: str, values: Mapping[str, str]) -> str:
    return (_WITH_RIVAL if values.get("rival") else NEWS | RULINGS)[code]
