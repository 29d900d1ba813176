"""Keeps `Seat.awaited`, by which a player's matches are listed and counted."""

from games.play.match_state import Snapshot


def settle(snapshot: Snapshot) -> None:
    """A live match is in no such list, and its moves are spared the writes."""
    if not snapshot.match.pace.tells_of_turns:
        return
    awaited = [] if snapshot.is_paused else snapshot.awaited
    for seat in snapshot.seats:
        snapshot.update_seat(seat, awaited=seat in awaited and not seat.played_by_rival)
