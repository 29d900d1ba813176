"""The message that shows a room. It is the same for everyone in it."""

from typing import Any
from uuid import UUID

import msgspec
from django.utils import timezone, translation
from msgspec import Struct

from accounts.labels import Roster
from games.actions import unrated_because
from lobby.chat_view import ChatLine, chat_line, latest_messages, latest_notices
from lobby.line_up import line_up, terms_of
from lobby.models import Claim, Player, Room
from lobby.standing import what_each_may


class PlayerView(Struct):
    id: int
    person: int | None
    name: str
    present: bool
    left: bool
    wants_rematch: bool
    member: bool
    rival: str | None
    left_out: bool
    """Of the next deal, if it were made now."""
    may: list[str]
    face: str


class BarView(Struct):
    person: int
    name: str


class ClaimView(Struct):
    id: int
    name: str
    claimant: str
    for_rival: bool


class RoomView(Struct, tag="room"):
    version: int
    code: str
    listed: bool
    locked: bool
    spectators: bool
    game: str
    fewest_seats: int
    most_seats: int
    turn_seconds: int | None
    target: int | None
    hints: bool
    members_only: bool
    rated: bool
    name: str
    keeper: int | None
    host: int | None
    players: list[PlayerView]
    watchers: list[PlayerView]
    chat: list[ChatLine]
    claims: list[ClaimView]
    match: UUID | None
    owner: int | None
    barred: list[BarView]
    rematch_terms: str
    notices: list[ChatLine]
    rules: dict[str, Any] = {}
    """The house rules that differ from standard."""
    rounds: int | None = None
    preset: str | None = None
    unrated_because: list[str] = []
    pace: str = "live"
    event: str | None = None
    """The path of the club night whose table this is."""


def room_group(room_id: int) -> str:
    return f"room.{room_id}"


def render_room(
    room: Room, players: list[Player], watchers: list[Player], claims: list[Claim]
) -> str:
    """In no language, since everyone in the room is sent it."""
    # As a decorator, one `override` would serve every thread, and swap their languages.
    with translation.override(None):
        return _render(room, players, watchers, claims)


def _render(room: Room, players: list[Player], watchers: list[Player], claims: list[Claim]) -> str:
    by_id = {player.id: player for player in players}
    latest = latest_messages(room)
    authors = [message.author for message in latest if message.author]
    # Whoever asks for their own seat back has its name, and is not shown.
    newcomers = [claim.claimant for claim in claims if by_id[claim.player_id].rival]
    barred = list(room.removed.exclude(pk__in=room.removed_by_moderator.all()).order_by("id"))
    roster = Roster(players, watchers, authors, newcomers, barred)
    dealt_in = line_up(room, players, timezone.now())
    may = what_each_may(room, players + watchers)
    unrated = unrated_because(
        dealt_in, hints=room.hints, house_rules=room.house_rules, rated_seats=room.rules.rated_seats
    )
    preset = room.preset
    view = RoomView(
        version=room.version,
        code=room.code,
        listed=not room.private,
        locked=room.locked,
        spectators=room.spectators,
        game=room.game,
        fewest_seats=room.rules.fewest_seats,
        most_seats=room.rules.most_seats,
        turn_seconds=room.turn_seconds,
        pace=room.pace.key,
        target=room.target,
        rounds=room.round_limit,
        rules=room.house_rules,
        preset=preset.key if preset else None,
        hints=room.hints,
        members_only=room.members_only,
        rated=not unrated and not room.event_code,
        unrated_because=unrated,
        name=room.name,
        keeper=next(
            (one.id for one in players if one.user_id and one.user_id == room.keeper_id), None
        ),
        host=room.host_id,
        players=[_player_view(player, roster, dealt_in, may[player.id]) for player in players],
        watchers=[_player_view(watcher, roster, dealt_in, may[watcher.id]) for watcher in watchers],
        chat=[chat_line(message, roster) for message in latest],
        claims=[_claim_view(claim, by_id[claim.player_id], roster) for claim in claims],
        match=room.match_id,
        owner=next(
            (one.id for one in players + watchers if one.user_id and one.user_id == room.owner_id),
            None,
        ),
        barred=[BarView(user.id, roster.label(user)) for user in barred],
        rematch_terms=terms_of(room, dealt_in),
        notices=latest_notices(room),
        event=room.event_url,
    )
    return msgspec.json.encode(view).decode()


def _player_view(
    player: Player, roster: Roster, dealt_in: list[Player], may: list[str]
) -> PlayerView:
    is_rival = bool(player.rival)
    return PlayerView(
        id=player.id,
        person=player.user_id,
        name=roster.label(player),
        present=player.present or is_rival,
        left=player.left,
        wants_rematch=player.wants_rematch,
        member=player.is_member,
        rival=player.rival or None,
        left_out=player not in dealt_in,
        may=may,
        face=player.face,
    )


def _claim_view(claim: Claim, player: Player, roster: Roster) -> ClaimView:
    return ClaimView(
        claim.id, roster.label(player), roster.label(claim.claimant), for_rival=bool(player.rival)
    )
