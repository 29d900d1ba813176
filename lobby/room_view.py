"""The message that shows a room. It is the same for everyone in it."""

from uuid import UUID

import msgspec
from msgspec import Struct

from games.actions import will_be_rated
from lobby.models import Claim, Player, Room


class PlayerView(Struct):
    id: int
    name: str
    present: bool
    left: bool
    wants_rematch: bool
    member: bool
    rival: str | None


class ClaimView(Struct):
    id: int
    name: str
    claimant: str
    for_rival: bool


class RoomView(Struct, tag="room"):
    version: int
    game: str
    turn_seconds: int | None
    target: int | None
    hints: bool
    members_only: bool
    rated: bool
    name: str
    keeper: int | None
    host: int | None
    players: list[PlayerView]
    claims: list[ClaimView]
    match: UUID | None


def room_group(room_id: int) -> str:
    return f"room.{room_id}"


def render_room(room: Room, players: list[Player], claims: list[Claim]) -> str:
    by_id = {player.id: player for player in players}
    view = RoomView(
        version=room.version,
        game=room.game,
        turn_seconds=room.turn_seconds,
        target=room.target,
        hints=room.hints,
        members_only=room.members_only,
        rated=will_be_rated([player for player in players if not player.left], hints=room.hints),
        name=room.name,
        keeper=next(
            (one.id for one in players if one.user_id and one.user_id == room.keeper_id), None
        ),
        host=room.host_id,
        players=[_player_view(player) for player in players],
        claims=[_claim_view(claim, by_id[claim.player_id]) for claim in claims],
        match=room.match_id,
    )
    return msgspec.json.encode(view).decode()


def _player_view(player: Player) -> PlayerView:
    is_rival = bool(player.rival)
    return PlayerView(
        id=player.id,
        name=player.name,
        present=player.present or is_rival,
        left=player.left,
        wants_rematch=player.wants_rematch,
        member=player.is_member,
        rival=player.rival or None,
    )


def _claim_view(claim: Claim, player: Player) -> ClaimView:
    return ClaimView(claim.id, player.name, claim.claimant.name, for_rival=bool(player.rival))
