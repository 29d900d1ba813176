"""The rows that a run starts from, made through the write path but with no page."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction

from accounts import guests
from accounts.models import User
from games import actions
from games.engine.catalogue import GAMES
from games.models import Match, Move, Round, Seat
from games.play.clock import TURN_SECONDS
from lobby.actions import rooms
from lobby.commands import Configure, Start
from lobby.live import protocol

NAMES = ("Ann", "Ben", "Cy", "Di")


@dataclass(frozen=True)
class Invitation:
    path: str
    cookies: Sequence[str] = ("",) * len(NAMES)
    """One for each seat, in playing order."""


@transaction.atomic
def dealt_room(game: str) -> Invitation:
    """Its clock stands until someone connects."""
    host = guests.create_guest(NAMES[0])
    room = rooms.create_room(host, game)
    users = [host, *(rooms.join(room.id, None, name) for name in _names(game)[1:])]
    for command in (Configure(id="timer", turn_seconds=max(TURN_SECONDS)), Start(id="start")):
        protocol.carry_out(room.id, host.id, command)
    return Invitation(f"/ws/r/{room.code}/", [_cookie(user) for user in users])


def bare_room(game: str) -> Invitation:
    """A round for the baseline to write to, with a state of the real size."""
    return Invitation(f"/{Round.objects.get(match=_roomless_match(game, connected=False)).pk}")


def running_matches(at_least: int, games: Sequence[str]) -> list[UUID]:
    """That many matches with a turn under way. Any that must be added have no sockets."""
    running = Match.objects.filter(deadline__isnull=False, rounds__ended_at=None)
    found = list(running.values_list("pk", flat=True)[:at_least])
    missing = range(at_least - len(found))
    return found + [_roomless_match(games[n % len(games)], connected=True).pk for n in missing]


def end_turns_at(moment: datetime, matches: Sequence[UUID]) -> None:
    Match.objects.filter(pk__in=matches).update(deadline=moment, due_at=moment)


def timeouts_since(moment: datetime, matches: Sequence[UUID]) -> dict[UUID, datetime]:
    timeouts = Move.objects.filter(round__match__in=matches, seat=None, made_at__gte=moment)
    return dict(timeouts.order_by("-made_at").values_list("round__match", "made_at"))


@transaction.atomic
def _roomless_match(game: str, *, connected: bool) -> Match:
    match = Match(
        game=game, turn_seconds=max(TURN_SECONDS), target=GAMES[game].default_target, private=True
    )
    seats = [Seat(user=guests.create_guest(name), connected=connected) for name in _names(game)]
    return actions.start_match(match, seats)


def _names(game: str) -> Sequence[str]:
    return NAMES[: GAMES[game].most_seats]


def _cookie(user: User) -> str:
    session = SessionStore()
    session[SESSION_KEY] = str(user.pk)
    session[BACKEND_SESSION_KEY] = "django.contrib.auth.backends.ModelBackend"
    session[HASH_SESSION_KEY] = user.get_session_auth_hash()
    session.create()
    return f"{settings.SESSION_COOKIE_NAME}={session.session_key}"
