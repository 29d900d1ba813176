"""The message that shows a room. It is the same for everyone in it."""

from uuid import UUID

import msgspec
from msgspec import Struct

from lobby.models import Claim, Player, Room


class PlayerView(Struct):
    id: int
    name: str
    present: bool
    left: bool
    wants_rematch: bool


class ClaimView(Struct):
    id: int
    name: str


class RoomView(Struct, tag="room"):
    version: int
    game: str
    turn_seconds: int | None
    target: int | None
    host: int | None
    players: list[PlayerView]
    claims: list[ClaimView]
    match: UUID | None


def room_group(room_id: int) -> str:
    return f"room.{room_id}"


def render_room(room: Room, players: list[Player], claims: list[Claim]) -> str:
    names = {player.id: player.user.name for player in players}
    view = RoomView(
        version=room.version,
        game=room.game,
        turn_seconds=room.turn_seconds,
        target=room.target,
        host=room.host_id,
        players=[
            PlayerView(
                player.id, player.user.name, player.present, player.left, player.wants_rematch
            )
            for player in players
        ],
        claims=[ClaimView(claim.id, names[claim.player_id]) for claim in claims],
        match=room.match_id,
    )
    return msgspec.json.encode(view).decode()
