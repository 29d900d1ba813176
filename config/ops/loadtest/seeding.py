"""The rows that a run starts from. Its matches are dealt by the write path."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID, uuid4

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Count, F, Min, Model
from django.utils import timezone

from accounts.models import User
from accounts.notifications.outbox_models import Notice
from games import actions
from games.engine.catalogue import GAMES
from games.models import Match, Move, Round, Seat
from games.play.clock import TURN_SECONDS
from lobby.models import Player, Room

NAMES = ("Ann", "Ben", "Cy", "Di")


@dataclass(frozen=True)
class Invitation:
    path: str
    cookies: Sequence[str] = ("",) * len(NAMES)
    """One for each person, in playing order."""


@transaction.atomic(savepoint=False)
def dealt_room(game: str, *, experts: bool = False) -> Invitation:
    """Its people count as present already, which spares seating a broadcast for each socket."""
    seats = _seats(game, connected=True, people=1 if experts else len(NAMES))
    match = _deal(game, seats)
    room = Room.objects.create(
        game=game, turn_seconds=match.turn_seconds, target=match.target, match=match
    )
    room.past_matches.add(match)
    players = Player.objects.bulk_create(
        Player(
            room=room,
            seat=seat,
            user=seat.user,
            own_name=seat.own_name,
            rival=seat.rival,
            rival_name=seat.rival_name,
            has_connected=True,
        )
        for seat in seats
    )
    Room.objects.filter(pk=room.pk).update(host=players[0])
    return Invitation(f"/ws/r/{room.code}/", _cookies([seat.user for seat in seats if seat.user]))


def bare_room(game: str) -> Invitation:
    """A round for the baseline to write to, with a state of the real size."""
    return Invitation(f"/{Round.objects.get(match=roomless_match(game, connected=False)).pk}")


def moderator() -> str:
    """The cookie of someone who may use the admin."""
    return _cookies([User.objects.create_superuser(f"admin-{secrets.token_hex(4)}")])[0]


@transaction.atomic
def running_matches(at_least: int, games: Sequence[str]) -> list[UUID]:
    """That many matches with a turn under way. Any that must be added have no sockets."""
    running = Match.objects.filter(deadline__isnull=False, rounds__ended_at=None)
    found = list(running.values_list("pk", flat=True)[:at_least])
    for number, game in enumerate(games):
        if count := (at_least - len(found)) // (len(games) - number):
            dealt = roomless_match(game, connected=True)
            found += [dealt.pk, *_copies(dealt, count - 1)]
    drop_notices()
    return found


def drop_notices() -> None:
    """Real matches do not all start in one second, so their notices would be a false burst."""
    Notice.objects.exclude(due_at=None).update(due_at=None)


def restart_turns() -> None:
    """Seating a crowd can take longer than a turn, and those who wait must not time out."""
    full_turn = timezone.now() + timedelta(seconds=max(TURN_SECONDS))
    running = Match.objects.filter(deadline=F("due_at"), rounds__ended_at=None)
    running.update(deadline=full_turn, due_at=full_turn)


def end_turns_at(moment: datetime, matches: Sequence[UUID]) -> None:
    Seat.objects.filter(match__in=matches, timeouts_running__gt=0).update(timeouts_running=0)
    Match.objects.filter(pk__in=matches).update(deadline=moment, due_at=moment)


def is_any_turn_ending_at(moment: datetime) -> bool:
    return Match.objects.filter(due_at=moment).exists()


def stop_clocks(matches: Sequence[UUID]) -> None:
    """So that what one stage leaves behind is no load on the next."""
    Match.objects.filter(pk__in=matches).update(due_at=None, deadline=None, held=True)


def timeouts_since(moment: datetime, matches: Sequence[UUID]) -> dict[UUID, datetime]:
    return {match: first for match, first, _ in _timeouts(moment, matches)}


def timed_out_once(moment: datetime, matches: Sequence[UUID]) -> int:
    return sum(count == 1 for _, _, count in _timeouts(moment, matches))


@transaction.atomic(savepoint=False)
def roomless_match(game: str, *, connected: bool) -> Match:
    return _deal(game, _seats(game, connected=connected, people=len(NAMES)))


def _copies(match: Match, count: int) -> list[UUID]:
    """Much quicker than dealing each."""
    keys = [uuid4() for _ in range(count)]
    (row,) = Match.objects.filter(pk=match.pk).values()
    Match.objects.bulk_create(Match(**row | {"id": key}) for key in keys)
    _copy_parts(Seat, match, keys)
    _copy_parts(Round, match, keys)
    return keys


def _copy_parts(model: type[Model], match: Match, keys: Sequence[UUID]) -> None:
    parts = model._default_manager.filter(match=match).values()
    model._default_manager.bulk_create(
        (model(**part | {"id": None, "match_id": key}) for key in keys for part in parts), 500
    )


def _timeouts(moment: datetime, matches: Sequence[UUID]) -> list[tuple[UUID, datetime, int]]:
    timeouts = Move.objects.filter(round__match__in=matches, seat=None, made_at__gte=moment)
    by_match = timeouts.order_by().values_list("round__match")
    return list(by_match.annotate(Min("made_at"), Count("pk")))


def _deal(game: str, seats: Sequence[Seat]) -> Match:
    match = Match(
        game=game, turn_seconds=max(TURN_SECONDS), target=GAMES[game].default_target, private=True
    )
    return actions.start_match(match, seats)


def _seats(game: str, *, connected: bool, people: int) -> list[Seat]:
    names = NAMES[: GAMES[game].most_seats]
    users = User.objects.bulk_create(
        User(username=f"guest-{secrets.token_hex(12)}", display_name=name, is_guest=True)
        for name in names[:people]
    )
    seats = [Seat(user=user, own_name=user.display_name, connected=connected) for user in users]
    return seats + [Seat(rival="expert", rival_name=name) for name in names[people:]]


def _cookies(users: Sequence[User]) -> list[str]:
    store = SessionStore()
    sessions = Session.objects.bulk_create(
        Session(
            session_key=secrets.token_hex(16),
            session_data=store.encode(
                {
                    SESSION_KEY: str(user.pk),
                    BACKEND_SESSION_KEY: "django.contrib.auth.backends.ModelBackend",
                    HASH_SESSION_KEY: user.get_session_auth_hash(),
                }
            ),
            expire_date=store.get_expiry_date(),
        )
        for user in users
    )
    return [f"{settings.SESSION_COOKIE_NAME}={session.session_key}" for session in sessions]
