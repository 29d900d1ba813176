"""Pausing, resuming and voiding a match, with a word to its room."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.db import transaction

from games.actions import moderating
from games.history.time_stamps import stamp
from games.models import Match
from lobby.actions import chat
from lobby.locked_room import locked_room
from lobby.models import Room, Voiding


def pause(match: Match, reason: str) -> None:
    _referee(match, moderating.hold, "paused", reason)


def resume(match: Match, reason: str) -> None:
    _referee(match, moderating.release, "resumed", reason)


def void(match: Match, reason: str) -> None:
    _referee(match, partial(_void, reason=reason), "voided", reason)


@transaction.atomic
def _void(match_id: UUID, reason: str) -> None:
    moderating.void(match_id)
    Voiding.objects.create(match_id=match_id, reason=reason)


def _referee(match: Match, act: Callable[[UUID], None], code: str, reason: str) -> None:
    room = Room.objects.filter(past_matches=match, closed_at=None).first()
    if room is None:
        act(match.id)
        return
    with locked_room(room.id) as locked:
        act(match.id)
        if locked.room.match_id == match.id:
            locked.reread_match()
            chat.post_news(locked, code, reason=reason)
        elif code == "voided":
            chat.post_news(locked, "voided_earlier", reason=reason, when=stamp(match.started_at))
