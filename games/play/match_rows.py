"""Reading a match's row, its current round and its seats with their users, in one round trip."""

from typing import Any, Final, NamedTuple
from uuid import UUID

from django.db.backends.base.base import BaseDatabaseWrapper

from accounts.models import User
from games.models import Match, Move, Round, Seat
from games.play import queries, rows
from games.play.queries import columns, table

USER_COLUMNS: Final = (
    "id",
    "username",
    "display_name",
    "is_guest",
    "is_staff",
    "is_active",
    "preferences",
)
"""What a view and the clock need of a player. Any other costs a query when it is read."""
_MATCH_COLUMNS: Final = rows.all_but(Match)
_ROUND_COLUMNS: Final = rows.all_but(Round, "dealt", "started_at")
_SEAT_COLUMNS: Final = rows.all_but(Seat)

# ruff: noqa: S608 - only the models' own names are put into these
_MATCH: Final = f"SELECT {columns(Match, _MATCH_COLUMNS)} FROM {table(Match)} WHERE id = %s"
_ROUNDS: Final = f"SELECT {columns(Round, _ROUND_COLUMNS)} FROM {table(Round)} WHERE match_id = %s"
_ROUND: Final = f"{_ROUNDS} AND number = %s"
_LAST_ROUND: Final = (
    f"{_ROUNDS} AND number = (SELECT round_number FROM {table(Match)} WHERE id = %s)"
)
_SEATS: Final = (
    f"SELECT {columns(Seat, _SEAT_COLUMNS, 's.')}, {columns(User, USER_COLUMNS, 'u.')} "
    f"FROM {table(Seat)} s LEFT JOIN {table(User)} u ON u.id = s.user_id "
    "WHERE s.match_id = %s ORDER BY s.number"
)
_RECORDED: Final = (
    f"SELECT version FROM {table(Move)} "
    f"WHERE round_id = (SELECT id FROM {table(Round)} WHERE match_id = %s AND number = %s) "
    f"AND seat = (SELECT number FROM {table(Seat)} WHERE match_id = %s AND user_id = %s) "
    "AND command_id = %s"
)


class Sent(NamedTuple):
    """Names a person's move, which may have been recorded already."""

    user_id: int
    round: int
    command_id: str


def lock(match_id: UUID, sent: Sent | None) -> tuple[Match, Round, list[Seat], int | None]:
    """The last is the match's version after `sent`, if that was recorded."""
    db = queries.database()
    key = rows.stored(Match, "id", match_id, db)
    # The rest is read after the lock is won: a join would see it as it was before the wait.
    statements: list[queries.Statement] = [
        (_MATCH + queries.locking(db), [key]),
        (_LAST_ROUND, [key, key]),
        (_SEATS, [key]),
    ]
    if sent:
        statements.append((_RECORDED, [key, sent.round, key, sent.user_id, sent.command_id]))
    matches, rounds, seats, *recorded = queries.run(db, statements)
    if not matches:
        raise Match.DoesNotExist(f"No match has the id {match_id}.")
    match = rows.build(Match, _MATCH_COLUMNS, matches[0], db)
    version = recorded[0][0][0] if sent and recorded[0] else None
    return match, _round(rounds, db), [_seat(values, db) for values in seats], version


def rest_of(match: Match) -> tuple[Round, list[Seat]]:
    db = queries.database()
    key = rows.stored(Match, "id", match.id, db)
    rounds, seats = queries.run(db, [(_ROUND, [key, match.round_number]), (_SEATS, [key])])
    return _round(rounds, db), [_seat(values, db) for values in seats]


def _round(found: list[Any], db: BaseDatabaseWrapper) -> Round:
    if not found:
        raise Round.DoesNotExist("The match's current round is missing.")
    current = rows.build(Round, _ROUND_COLUMNS, found[0], db)
    current.require_known_format()
    return current


def _seat(values: tuple[Any, ...], db: BaseDatabaseWrapper) -> Seat:
    own, users = values[: len(_SEAT_COLUMNS)], values[len(_SEAT_COLUMNS) :]
    seat = rows.build(Seat, _SEAT_COLUMNS, own, db)
    user = None if seat.user_id is None else rows.build(User, USER_COLUMNS, users, db)
    seat._state.fields_cache = {"user": user}
    return seat
