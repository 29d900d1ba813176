"""One label for each person on a page of matches and opponents."""

from collections.abc import Sequence

from accounts.labels import Roster, Someone
from accounts.models import User
from games.history.entries import Entry
from games.history.opponents import HeadToHead


def page_roster(player: User, entries: Sequence[Entry], opponents: Sequence[HeadToHead]) -> Roster:
    """A guest whose name is withheld is left out, or a namesake's number would give it away."""
    named: list[Someone] = [
        seat
        for entry in entries
        for seat in entry.others
        if entry.names_guests or not (seat.user and seat.user.is_guest)
    ]
    return Roster([player, *named, *(other.user for other in opponents if other.user)])
