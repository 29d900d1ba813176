"""Who is here: a player is present while any of their sockets holds a lease."""

from collections.abc import Collection
from datetime import timedelta
from typing import Final
from uuid import UUID

from django.utils import timezone

from games import actions
from lobby.actions.challenges.answering import deal_if_both_here
from lobby.locked_room import locked_room
from lobby.models import Claim, Lease, Player
from lobby.room_state import LockedRoom
from lobby.standing import standing

LEASE: Final = timedelta(seconds=45)


def arrive(room_id: int, user_id: int, socket_id: UUID) -> int:
    """Take a lease for a socket. Returns the player's id."""
    with locked_room(room_id) as locked:
        player = locked.player_of(user_id)
        standing(locked.room, locked.everyone, player.user).require("return")
        Lease.objects.update_or_create(
            pk=socket_id, defaults={"player": player, "due_at": locked.now + LEASE}
        )
        if not player.present:
            Claim.objects.filter(player=player).delete()
            locked.update(player, away_since=None, has_connected=True)
            if match_id := locked.room.match_id:
                actions.set_connected(match_id, user_id, connected=True)
                locked.note_return(player)
            deal_if_both_here(locked)
        return player.id


def depart(socket_id: UUID, *, only_if_expired: bool = False) -> None:
    lease = Lease.objects.filter(pk=socket_id)
    if only_if_expired:
        lease = lease.filter(due_at__lte=timezone.now())
    player = Player.objects.filter(leases__in=lease).first()
    if player is None or player.user_id is None:
        return
    with locked_room(player.room_id) as locked:
        lease.delete()
        _note_if_away(locked, player.user_id)


def expire(socket_id: UUID) -> None:
    depart(socket_id, only_if_expired=True)


def renew(socket_ids: Collection[UUID]) -> set[UUID]:
    """Renew these sockets' leases at once. Returns the sockets that no longer have one."""
    leases = Lease.objects.filter(pk__in=socket_ids)
    if leases.update(due_at=timezone.now() + LEASE) == len(socket_ids):
        return set()
    return set(socket_ids) - set(leases.values_list("pk", flat=True))


def note_visibility(socket_id: UUID, *, hidden: bool) -> None:
    """It changes no view, so it needs no lock."""
    Lease.objects.filter(pk=socket_id, hidden=not hidden).update(hidden=hidden)


def is_looking(room_id: int, user_id: int) -> bool:
    """An open page that is hidden is present, but not looking."""
    own = Lease.objects.filter(player__room=room_id, player__user=user_id)
    return own.filter(hidden=False, due_at__gt=timezone.now()).exists()


def _note_if_away(locked: LockedRoom, user_id: int) -> None:
    player = locked.find_player(user_id)
    if player and player.away_since is None and not player.leases.exists():
        locked.update(player, away_since=locked.now)
        if locked.room.match_id:
            actions.set_connected(locked.room.match_id, user_id, connected=False)
