"""Getting a seat back from a browser that has lost the guest's cookie."""

from datetime import timedelta
from typing import Final

from accounts import guests
from accounts.models import User
from games import actions
from games.engine.refusal import Refusal, gettext_noop
from lobby.commands import AnswerClaim
from lobby.editing import LockedRoom, editing
from lobby.models import Claim, Player
from lobby.rooms import why_shut

CLAIM_LIFE: Final = timedelta(minutes=3)


def can_be_claimed(player: Player) -> bool:
    return player.user.is_guest and player.away_since is not None


def claim_seat(room_id: int, user: User | None, player_id: int) -> User:
    with editing(room_id) as locked:
        shut = why_shut(locked.room, locked.players, user)
        player = next((player for player in locked.players if player.id == player_id), None)
        is_outsider = user is None or not locked.find_player(user.id)
        if not (shut and shut.code == "started" and is_outsider) or not (
            player and can_be_claimed(player)
        ):
            raise Refusal("not_claimable", gettext_noop("That seat cannot be claimed now."))
        user = user or guests.create_guest(player.user.name)
        # A newer claim replaces an older one, id and all, so no answer reaches the wrong one.
        Claim.objects.filter(player=player).delete()
        Claim.objects.filter(player__in=locked.players, claimant=user).delete()
        Claim.objects.create(player=player, claimant=user, expires_at=locked.now + CLAIM_LIFE)
        locked.changed = True
        return user


def answer_claim(locked: LockedRoom, user_id: int, command: AnswerClaim) -> None:
    locked.player_of(user_id)
    claim = next((claim for claim in locked.claims() if claim.id == command.claim), None)
    if claim is None or claim.expires_at <= locked.now or locked.find_player(claim.claimant_id):
        raise Refusal("stale", gettext_noop("That request is no longer open."))
    claim.delete()
    locked.changed = True
    if command.agree and locked.room.match_id:
        player = next(player for player in locked.players if player.id == claim.player_id)
        if claim.claimant.is_guest:
            guests.rename(claim.claimant, player.user.name)
        actions.hand_over_seat(locked.room.match_id, player.user_id, claim.claimant_id)
        locked.update(player, user=claim.claimant)
