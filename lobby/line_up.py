"""Who the next deal is for, and on what terms. A wish for a rematch is about exactly these."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Final

from lobby.models import Player, Room

REMATCH_WAIT: Final = timedelta(minutes=1)


def awaited_until(player: Player) -> datetime | None:
    """When a rematch stops waiting for someone who has gone."""
    return player.away_since + REMATCH_WAIT if player.away_since and player.gone else None


def line_up(room: Room, players: Sequence[Player], now: datetime) -> list[Player]:
    """Start passes over whoever has gone. A rematch, which nobody times, first waits a little."""

    def counts(player: Player) -> bool:
        until = awaited_until(player)
        return until is None or (room.match_id is not None and until > now)

    return [player for player in players if not player.left and counts(player)]


def terms_of(room: Room, players: Sequence[Player]) -> str:
    """Changes with who sits, with the settings, and with whether the match would be rated."""
    seats = [(player.id, str(player.rival), player.is_member) for player in players]
    settings = (room.game, room.turn_seconds, room.target, room.hints, room.private)
    rules = (room.round_limit, sorted(room.house_rules.items()))
    return sha256(repr((room.match_id, seats, settings, rules)).encode()).hexdigest()[:16]
