"""Looking a room or a club night up by its code, for a source that has not tried too many."""

from collections.abc import Callable
from typing import Final, TypeVar

from django.http import HttpRequest

from accounts import addresses, guests
from lobby import codes, limits
from lobby.actions import regular_tables
from lobby.models import Claim, Event, Room

WRONG_CODES: Final = 60
WINDOW_SECONDS: Final = 600

Found = TypeVar("Found", Room, Event)


class TooManyGuesses(Exception):
    """Raised for a right code as for a wrong one, or the answer would still tell them apart."""


def find_room(request: HttpRequest, typed: str) -> Room | None:
    code = codes.read_code(typed)
    if code is None:
        return None
    found = Room.objects.filter(code=code).select_related("match", "host__user").first()
    user_id = request.user.pk or 0
    # A replaced link still works for those who are in the room.
    found = found or Room.objects.filter(former_code=code, players__user=user_id).first()
    return _counted(request, found, _is_known)


def find_event(request: HttpRequest, typed: str) -> Event | None:
    code = codes.read_code(typed)
    if code is None:
        return None
    return _counted(request, Event.objects.filter(code=code).first(), _takes_part)


def _counted(
    request: HttpRequest, found: Found | None, is_known: Callable[[Found, HttpRequest], bool]
) -> Found | None:
    source = addresses.source_of_request(request)
    if found is None:
        if limits.count("codes", source, WINDOW_SECONDS) > WRONG_CODES:
            raise TooManyGuesses
    elif _has_used_up_guesses(source) and not is_known(found, request):
        raise TooManyGuesses
    return found


def _has_used_up_guesses(source: str) -> bool:
    return limits.counted("codes", source, WINDOW_SECONDS) >= WRONG_CODES


def _takes_part(event: Event, request: HttpRequest) -> bool:
    user_id = request.user.pk or 0
    return (
        event.entrants.filter(user=user_id).exists() or event.organisers.filter(pk=user_id).exists()
    )


def _is_known(room: Room, request: HttpRequest) -> bool:
    """Whether the code is no news to the visitor: the home page lists it, or they were there."""
    if not room.private and not room.locked:
        return True
    user = guests.visitor(request)
    return user is not None and (
        room.players.filter(user=user).exists()
        or Claim.objects.filter(player__room=room, claimant=user).exists()
        or regular_tables.belongs_to(room, user)
    )
