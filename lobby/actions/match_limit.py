"""How many matches by the day one person can have going."""

from collections.abc import Iterable

from accounts.models import User
from games.engine.refusal import Refusal, ngettext
from games.models import DAY_SECONDS, Match, Seat
from lobby.models import Room


def require_room_for_another(room: Room, users: Iterable[User]) -> None:
    if (most := room.pace.most_going) is None:
        return
    going = Seat.objects.filter(
        match__status=Match.Status.PLAYING, match__turn_seconds__in=DAY_SECONDS, left=False
    )
    for user in users:
        if going.filter(user=user).count() >= most:
            raise Refusal(
                "too_many_matches",
                ngettext(
                    "%(name)s has %(count)d match by the day going, which is the most.",
                    "%(name)s has %(count)d matches by the day going, which is the most.",
                ),
                name=user.name,
                count=most,
            )
