"""Asking for a seat in a running match: one's own, from a new browser, or a rival's."""

from datetime import timedelta
from typing import Final

from accounts import guests
from accounts.models import User
from games import actions
from games.engine.refusal import Refusal, gettext_noop
from lobby.actions.rooms import free_name, why_shut
from lobby.commands import AnswerClaim
from lobby.locked_room import locked_room
from lobby.models import Claim, Player, Room
from lobby.room_state import LockedRoom

CLAIM_LIFE: Final = timedelta(minutes=3)


def can_be_claimed(room: Room, player: Player) -> bool:
    if player.watching or (room.match and room.match.rated):
        return False
    return player.user is None or (player.user.is_guest and player.away_since is not None)


def claim_seat(room_id: int, user: User | None, player_id: int, typed_name: str = "") -> User:
    """A guest's seat comes with its name. For a rival's, the newcomer gives their own."""
    with locked_room(room_id) as locked:
        shut = why_shut(locked.room, locked.players, user)
        player = locked.player_by_id(player_id)
        seats = locked.room.match.seats.all() if locked.room.match else []
        is_outsider = user is None or not (
            locked.find_player(user.id) or any(seat.user_id == user.id for seat in seats)
        )
        if not (shut and shut.code == "started" and is_outsider) or not (
            player and can_be_claimed(locked.room, player)
        ):
            raise Refusal("not_claimable", gettext_noop("That seat cannot be claimed now."))
        gives_name = bool(player.rival) and (user is None or user.is_guest)
        name = free_name(typed_name, locked.everyone) if gives_name else player.name
        user = user or guests.create_guest(name)
        if gives_name:
            guests.rename(user, name)
        # A newer claim replaces an older one, id and all, so no answer reaches the wrong one.
        Claim.objects.filter(player=player).delete()
        Claim.objects.filter(player__in=locked.players, claimant=user).delete()
        Claim.objects.create(player=player, claimant=user, expires_at=locked.now + CLAIM_LIFE)
        locked.changed = True
        return user


def answer_claim(locked: LockedRoom, user_id: int, command: AnswerClaim) -> None:
    if locked.player_of(user_id).watching:
        raise Refusal("no_seat", gettext_noop("You have no seat in this room."))
    claim = next((claim for claim in locked.claims() if claim.id == command.claim), None)
    player = locked.player_by_id(claim.player_id) if claim else None
    if (
        not (claim and player)
        or claim.expires_at <= locked.now
        or locked.find_player(claim.claimant_id)
    ):
        raise Refusal("stale", gettext_noop("That request is no longer open."))
    if player.rival:
        locked.require_host(user_id)
    claim.delete()
    locked.changed = True
    if command.agree and player.seat and locked.room.is_playing:
        user = claim.claimant
        if user.is_guest and not player.rival:
            guests.rename(user, player.name)
        actions.hand_over_seat(player.seat.match_id, player.seat.number, user)
        locked.reread_match()
        locked.update(player, user=user, rival="", rival_name="", away_since=locked.now)
