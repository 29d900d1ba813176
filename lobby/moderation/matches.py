"""Pausing, resuming and voiding a match, with a word to the room that is at it."""

from collections.abc import Callable
from uuid import UUID

from django.utils.translation import gettext as _

from games.actions import moderating
from games.models import Match
from lobby.actions import chat
from lobby.locked_room import locked_room
from lobby.models import Room


def pause(match: Match, reason: str) -> None:
    _referee(match, moderating.hold, _("A moderator paused the match: %(reason)s"), reason)


def resume(match: Match, reason: str) -> None:
    _referee(match, moderating.release, _("A moderator resumed the match: %(reason)s"), reason)


def void(match: Match, reason: str) -> None:
    _referee(match, moderating.void, _("A moderator voided the match: %(reason)s"), reason)


def _referee(match: Match, act: Callable[[UUID], None], words: str, reason: str) -> None:
    room = Room.objects.filter(match=match, closed_at=None).first()
    if room is None:
        act(match.id)
        return
    with locked_room(room.id) as locked:
        act(match.id)
        if locked.room.match_id == match.id:
            chat.post_notice(locked, words % {"reason": reason})
