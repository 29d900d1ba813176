"""Finding and locking matches that are due. One that someone else has locked is passed over."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, Final
from uuid import UUID

from games.models import Match
from games.play import queries, rows

LEFT_BEHIND: Final = timedelta(seconds=2)
"""What has been due for this long is more than the sweep can get through by itself."""

_COLUMNS: Final = rows.all_but(Match)
_FROM_DUE: Final = f"FROM {queries.table(Match)} WHERE due_at <= %s"
_DUE: Final = f"SELECT {queries.columns(Match, _COLUMNS)} {_FROM_DUE}"
_URGENT: Final = "AND (deadline <= %s OR due_at <= %s)"


def lock_if_due(match_id: UUID, now: datetime) -> Match | None:
    key = rows.stored(Match, "id", match_id, queries.database())
    return _lock(f"{_DUE} AND id = %s", [*_stored(now), key])


def lock_most_urgent(now: datetime) -> Match | None:
    """A deadline that has passed, or whatever the sweep has left behind."""
    return _lock(f"{_DUE} {_URGENT} ORDER BY due_at LIMIT 1", _stored(now, now, now - LEFT_BEHIND))


def is_any_urgent(now: datetime) -> bool:
    statement = (f"SELECT 1 {_FROM_DUE} {_URGENT} LIMIT 1", _stored(now, now, now - LEFT_BEHIND))
    return bool(queries.run(queries.database(), [statement])[0])


def _lock(sql: str, params: Sequence[Any]) -> Match | None:
    db = queries.database()
    if locking := queries.locking(db):
        sql += f"{locking} SKIP LOCKED"
    found = queries.run(db, [(sql, params)])[0]
    return rows.build(Match, _COLUMNS, found[0], db) if found else None


def _stored(*moments: datetime) -> list[Any]:
    db = queries.database()
    return [rows.stored(Match, "due_at", moment, db) for moment in moments]
