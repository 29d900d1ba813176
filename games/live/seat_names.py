"""What each seat of a match is called, which is slow to work out and the same move after move."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from django.utils import translation

from accounts.labels import Roster
from games.models import Seat
from games.play.match_rows import USER_COLUMNS

_PLAIN_COLUMNS = [name for name in USER_COLUMNS if name != "preferences"]


@dataclass(unsafe_hash=True)
class _Sitting:
    """Compared by everything that a name is made from, so a change is seen at once."""

    key: tuple[object, ...]
    seats: Sequence[Seat] = field(compare=False)


def labels_and_faces(seats: Sequence[Seat]) -> list[tuple[str, str]]:
    return _work_out(_Sitting(tuple(map(_made_from, seats)), seats))


def _made_from(seat: Seat) -> tuple[object, ...]:
    user = seat.user
    account = [getattr(user, name) for name in _PLAIN_COLUMNS] if user else []
    return seat.own_name, seat.rival_name, user and str(user.preferences), *account


@lru_cache(maxsize=4096)
def _work_out(sitting: _Sitting) -> list[tuple[str, str]]:
    seats, sitting.seats = sitting.seats, ()  # The cache must not keep rows alive.
    with translation.override(None):  # Everyone at the table is sent these.
        roster = Roster(seats)
        return [(roster.label(seat), seat.face) for seat in seats]
