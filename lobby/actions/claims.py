"""Asking for a seat: one's own, from a new browser, or a rival's in a running match."""

from datetime import timedelta
from typing import Final

from accounts import guests, held_names
from accounts.models import User
from games import actions
from games.engine.refusal import Refusal, gettext_noop
from games.models import Seat
from lobby.actions import arrivals, former_selves
from lobby.actions.rooms import free_name
from lobby.commands import AnswerClaim
from lobby.locked_room import locked_room
from lobby.models import Claim, Player, Room
from lobby.room_state import LockedRoom
from lobby.standing import is_open_to_claims, standing

CLAIM_LIFE: Final = timedelta(minutes=3)


def can_be_claimed(room: Room, player: Player) -> bool:
    return is_open_to_claims(room, player)


def claim_seat(
    room_id: int, user: User | None, player_id: int, typed_name: str = "", *, address: str = ""
) -> User:
    """A guest's seat comes with its name. For a rival's, the newcomer gives their own."""
    with locked_room(room_id) as locked:
        if user:
            arrivals.hold(user, locked.room)
        theirs = standing(locked.room, locked.everyone, user, address=address)
        player = locked.player_by_id(player_id)
        if player is None or player not in theirs.within_reach:
            raise Refusal("not_claimable", gettext_noop("That seat cannot be claimed now."))
        if player not in theirs.claimable:
            raise Refusal("nobody_to_ask", gettext_noop("Nobody is at the table to agree."))
        gives_name = bool(player.rival) and (user is None or user.is_guest)
        name = free_name(typed_name, locked.everyone) if gives_name else player.name
        user = user or guests.create_guest(name)
        if gives_name and name != user.name:
            arrivals.rename_from_now_on(user, name)
        # A newer claim replaces an older one, id and all, so no answer reaches the wrong one.
        Claim.objects.filter(player=player).delete()
        Claim.objects.filter(player__in=locked.players, claimant=user).delete()
        if theirs.needs_no_answer(player):
            _hand_over(locked, player, user)
        else:
            Claim.objects.create(player=player, claimant=user, expires_at=locked.now + CLAIM_LIFE)
        locked.changed = True
        return user


def withdraw(room_id: int, user: User) -> None:
    with locked_room(room_id) as locked:
        deleted, _ = Claim.objects.filter(player__in=locked.players, claimant=user).delete()
        locked.changed = bool(deleted)


def answer_claim(locked: LockedRoom, user_id: int, command: AnswerClaim) -> None:
    if locked.player_of(user_id).watching:
        raise Refusal("no_seat", gettext_noop("You have no seat in this room."))
    claim = next((claim for claim in locked.claims() if claim.id == command.claim), None)
    player = locked.player_by_id(claim.player_id) if claim else None
    if not (claim and player) or claim.expires_at <= locked.now:
        raise Refusal("stale", gettext_noop("That request is no longer open."))
    if player.rival:
        locked.require_host(user_id)
    claim.delete()
    locked.changed = True
    # The room or the claimant may have changed since. Then either answer only closes the question.
    theirs = standing(locked.room, locked.everyone, claim.claimant)
    if command.agree and claim.claimant.is_active and player in theirs.within_reach:
        _hand_over(locked, player, claim.claimant)


def _hand_over(locked: LockedRoom, player: Player, user: User) -> None:
    room, former_id = locked.room, player.user_id
    name = (user.name if player.rival else player.name) if user.is_guest else ""
    if held_names.is_held(user):
        name = ""
    if former_id:
        former_selves.carry_on(room, former_id, user)
        if room.maker_id == former_id:
            room.maker = user
    if room.is_playing and player.seat:
        arrivals.hold(user, room)
        Seat.objects.filter(pk=player.seat.pk).update(own_name=name)
        actions.hand_over_seat(player.seat.match_id, player.seat.number, user)
        locked.reread_match()
    else:
        # A finished match's record stays as it is, and the newcomer has agreed to no rematch.
        locked.update(player, seat=None, wants_rematch=False)
    if name:
        arrivals.adopt_name(user, name, room)
    locked.update(player, user=user, own_name=name, rival="", rival_name="", away_since=locked.now)
