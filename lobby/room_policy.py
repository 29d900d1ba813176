"""What a room does of its own accord. `settle` applies these after every change, and when due."""

from datetime import datetime, timedelta
from typing import Final

from games import actions
from lobby.models import USUAL_TIMER, Claim
from lobby.room_state import LockedRoom

GRACE: Final = timedelta(minutes=2)
IDLE_SEAT: Final = timedelta(hours=1)
IDLE_MATCH: Final = timedelta(days=3)


def settle(locked: LockedRoom) -> None:
    """Each rule returns the times at which it wants another look."""
    rules = (
        lapse_forgotten_match,
        free_idle_seats,
        close_if_empty,
        drop_absent_watchers,
        suit_timer_to_company,
        expire_claims,
        replace_absent_host,
    )
    locked.room.due_at = min([time for rule in rules for time in rule(locked)], default=None)


def lapse_forgotten_match(locked: LockedRoom) -> list[datetime]:
    room = locked.room
    if not (room.keeper_id and room.match):
        return []
    away = [player.away_since or locked.now for player in locked.people]
    if max(away, default=locked.now) + IDLE_MATCH <= locked.now:
        actions.let_lapse(room.match.id)
        room.match.refresh_from_db()
    return [locked.now + IDLE_SEAT] if room.is_playing else []


def free_idle_seats(locked: LockedRoom) -> list[datetime]:
    """Clear a regular table of last week's players."""
    if not locked.room.keeper_id or locked.room.is_playing:
        return []
    for player in locked.people:
        if player.away_since and player.away_since + IDLE_SEAT <= locked.now:
            locked.drop(player)
    if not locked.people:
        locked.clear_table()
    return [player.away_since + IDLE_SEAT for player in locked.people if player.away_since]


def close_if_empty(locked: LockedRoom) -> list[datetime]:
    if not locked.people and not locked.room.keeper_id:
        locked.room.closed_at = locked.room.closed_at or locked.now
    return []


def drop_absent_watchers(locked: LockedRoom) -> list[datetime]:
    for watcher in list(locked.watchers):
        if locked.room.closed_at or (watcher.away_since or locked.now) + GRACE <= locked.now:
            locked.drop(watcher)
    return [watcher.away_since + GRACE for watcher in locked.watchers if watcher.away_since]


def suit_timer_to_company(locked: LockedRoom) -> list[datetime]:
    """Until the host chooses one, someone alone with rivals has no timer."""
    room = locked.room
    if not room.timer_chosen and not room.is_playing:
        is_alone_with_rivals = len(locked.people) == 1 < len(locked.players)
        room.turn_seconds = None if is_alone_with_rivals and room.private else USUAL_TIMER
    return []


def expire_claims(locked: LockedRoom) -> list[datetime]:
    claims = locked.claims()
    if expired := [claim.id for claim in claims if claim.expires_at <= locked.now]:
        Claim.objects.filter(pk__in=expired).delete()
    return [claim.expires_at for claim in claims if claim.id not in expired]


def replace_absent_host(locked: LockedRoom) -> list[datetime]:
    room = locked.room
    staying = [player for player in locked.people if not player.left]
    host = next((player for player in staying if player.id == room.host_id), None)
    heir = next((player for player in staying if player.present), None)
    if host is None:
        host = room.host = heir or next(iter(staying), None)
    if host is None or host.away_since is None or heir is None:
        return []
    if (handover := host.away_since + GRACE) > locked.now:
        return [handover]
    room.host = heir
    return []
