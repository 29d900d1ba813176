"""What a room does of its own accord. `settle` applies these after every change, and when due."""

from datetime import datetime, timedelta
from typing import Final

from games import actions
from lobby.line_up import awaited_until, line_up, terms_of
from lobby.models import USUAL_TIMER, Claim
from lobby.room_state import LockedRoom

GRACE: Final = timedelta(minutes=2)
IDLE_SEAT: Final = timedelta(hours=1)
# The Leave dialog states both.
IDLE_MATCH: Final = timedelta(days=3)
KEPT_MATCH: Final = timedelta(days=90)


def settle(locked: LockedRoom) -> None:
    """Each rule returns the times at which it wants another look."""
    rules = (
        lapse_forgotten_match,
        keep_regulars_match,
        free_strangers_seats,
        free_idle_seats,
        lapse_invite,
        close_if_empty,
        drop_absent_watchers,
        suit_timer_to_company,
        expire_claims,
        replace_absent_host,
        lapse_wishes,
    )
    locked.room.due_at = min([time for rule in rules for time in rule(locked)], default=None)


def lapse_forgotten_match(locked: LockedRoom) -> list[datetime]:
    """A regular table's match waits out a summer, unless everyone left it with no pause."""
    room = locked.room
    if not (room.keeper_id and room.match and room.is_playing):
        return []
    is_given_up = room.match.paused_by is None and all(player.left for player in locked.people)
    wait = IDLE_MATCH if is_given_up else KEPT_MATCH
    away = [player.away_since or locked.now for player in locked.people]
    if (lapse := max(away, default=locked.now) + wait) > locked.now:
        return [lapse]
    actions.let_lapse(room.match.id)
    locked.reread_match()
    return []


def keep_regulars_match(locked: LockedRoom) -> list[datetime]:
    room, is_regular = locked.room, locked.room.keeper_id is not None
    if room.match and room.is_playing and room.match.kept != is_regular:
        actions.set_kept(room.match.id, kept=is_regular)
        locked.reread_match()
    return []


def free_strangers_seats(locked: LockedRoom) -> list[datetime]:
    """A listed room holds a seat only for its owner, who may be off sending the link."""
    room = locked.room
    if room.private or room.is_playing or not room.pace.minds_absence:
        return []
    times = []
    for player in locked.people:
        if player.away_since is None or player.user_id == room.owner_id:
            continue
        if (due := player.away_since + GRACE) > locked.now:
            times.append(due)
        else:
            locked.tell("seat_freed", name=locked.label(player))
            locked.drop(player)
    return times


def free_idle_seats(locked: LockedRoom) -> list[datetime]:
    """Clear a regular table of last week's players."""
    room = locked.room
    if not room.keeper_id or room.is_playing or not room.pace.minds_absence:
        return []
    for player in locked.people:
        if player.away_since and player.away_since + IDLE_SEAT <= locked.now:
            locked.drop(player)
    if not locked.people:
        locked.clear_table()
    return [player.away_since + IDLE_SEAT for player in locked.people if player.away_since]


def lapse_invite(locked: LockedRoom) -> list[datetime]:
    """A lobby by the day is spared by the clean-up, so it closes itself once nobody comes."""
    room = locked.room
    if room.pace.invite_life is None or room.match_id or room.keeper_id:
        return []
    last_visit = max((one.away_since or locked.now for one in locked.people), default=locked.now)
    if (lapse := last_visit + room.pace.invite_life) > locked.now:
        return [lapse]
    for player in locked.people:
        locked.drop(player)
    return []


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
    """Someone who is here stands in, until the room's owner is back."""
    room, before = locked.room, locked.room.host_id
    if room.event_code:
        return []  # A club night's table has no host.
    staying = [player for player in locked.people if not player.left]
    here = [player for player in staying if player.present]
    owner = next((player for player in here if player.user_id == room.owner_id), None)
    host = owner or next((player for player in staying if player.id == before), None)
    host = host or next(iter(here or staying), None)
    times = []
    if host and host.away_since and here and room.pace.minds_absence:
        if (handover := host.away_since + GRACE) > locked.now:
            times.append(handover)
        else:
            host = here[0]
    room.host = host
    if host and host.id != before and len(locked.people) + len(locked.watchers) > 1:
        locked.tell("host_changed", name=locked.label(host))
    return times


def lapse_wishes(locked: LockedRoom) -> list[datetime]:
    """A wish for a rematch lapses when its terms change, or its giver goes."""
    room = locked.room
    if room.match_id is None or room.is_playing:
        room.rematch_terms = ""
        return []
    terms = terms_of(room, line_up(room, locked.players, locked.now))
    for player in locked.people:
        is_outdated = terms != room.rematch_terms and player.id not in locked.just_wished
        if player.wants_rematch and (is_outdated or player.gone):
            locked.update(player, wants_rematch=False)
    room.rematch_terms = terms
    waits = [awaited_until(player) for player in locked.people if not player.left]
    return [until for until in waits if until and until > locked.now]
