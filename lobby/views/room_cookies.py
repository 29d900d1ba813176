"""What a browser remembers of one room. A session would not do: visitors have none, or lose it."""

from datetime import timedelta
from typing import Final

from django.core import signing
from django.http import HttpRequest, HttpResponse

from lobby.models import Player, Room

ROLE: Final = "meldhall_role"
ROLE_LIFE: Final = timedelta(days=30)
REFUSED: Final = "meldhall_refused"
REFUSED_LIFE: Final = timedelta(minutes=1)
LONGEST_KEPT: Final = 100


def note_role(response: HttpResponse, room: Room, place: Player) -> None:
    seated_as = "member" if place.is_member else "guest"
    _set(response, room, ROLE, "watcher" if place.watching else seated_as, ROLE_LIFE)


def role(request: HttpRequest) -> str:
    return request.COOKIES.get(ROLE, "")


def note_refusal(response: HttpResponse, room: Room, error: str, typed_name: str) -> None:
    kept = {"room": room.id, "error": error, "name": typed_name[:LONGEST_KEPT]}
    _set(response, room, REFUSED, signing.dumps(kept, salt=REFUSED, compress=True), REFUSED_LIFE)


def refusal(request: HttpRequest, room: Room) -> tuple[str, str | None]:
    """The error and the typed name of a form that was refused a moment ago."""
    try:
        kept = signing.loads(request.COOKIES.get(REFUSED, ""), salt=REFUSED, max_age=REFUSED_LIFE)
    except signing.BadSignature:
        return "", None
    return (kept["error"], kept["name"]) if kept["room"] == room.id else ("", None)


def forget_refusal(request: HttpRequest, response: HttpResponse, room: Room) -> None:
    if REFUSED in request.COOKIES:
        response.delete_cookie(REFUSED, path=room.get_absolute_url(), samesite="Lax")


def _set(response: HttpResponse, room: Room, name: str, value: str, life: timedelta) -> None:
    path = room.get_absolute_url()
    response.set_cookie(name, value, max_age=life, path=path, httponly=True, samesite="Lax")
