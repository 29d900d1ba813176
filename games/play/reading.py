"""Reading rows that must agree with each other, without taking their lock."""

from collections.abc import Callable
from typing import Any, Final, TypeVar
from uuid import UUID

from django.db import transaction

from games.models import Match
from games.play import queries
from games.play.match_state import Snapshot

TRIES: Final = 5

Versioned = TypeVar("Versioned", bound=Any)
Whole = TypeVar("Whole")


def read_whole(
    model: type[Versioned], key: object, read_rest: Callable[[Versioned], Whole]
) -> Whole:
    """Every write raises the row's `version`, so an unchanged one shows that none came between."""
    for _ in range(TRIES):
        row = queries.get(model, id=key)
        whole = read_rest(row)
        if queries.get(model, only=("id", "version"), id=key).version == row.version:
            return whole
    with transaction.atomic():  # Writers never pause, so this reader takes its turn among them.
        return read_rest(queries.get(model, id=key, lock=True))


def read_match(match_id: UUID) -> Snapshot:
    return read_whole(Match, match_id, Snapshot.of)
