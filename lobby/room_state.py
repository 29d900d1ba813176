"""A room as it stands at one moment: its row, and everyone in it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Self, TypedDict

from django.dispatch import Signal
from django.utils import timezone

from accounts.labels import Roster
from games.engine.refusal import Refusal, gettext_noop
from games.play.reading import read_whole
from lobby.models import Claim, Player, Room
from lobby.room_view import render_room

news_made = Signal()
"""Sent with `locked`, a `code` and its `values`, for a line in that room's chat."""


class RoomNews(TypedDict):
    """A room's view, with what each of its sockets needs to know to pass it on."""

    type: str
    version: int
    view: str
    users: list[int]
    match: str | None


@dataclass
class LockedRoom:
    room: Room
    players: list[Player]
    """Those with seats, in playing order."""
    watchers: list[Player]
    now: datetime
    changed: bool = False
    just_wished: set[int] = field(default_factory=set)
    """Players who asked for a rematch in this change, and so for the room as it leaves it."""

    @classmethod
    def of(cls, room: Room) -> Self:
        everyone = list(room.players.select_related("user", "seat"))
        players = [player for player in everyone if not player.watching]
        watchers = [player for player in everyone if player.watching]
        return cls(room, players, watchers, timezone.now())

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.rival]

    @property
    def everyone(self) -> list[Player]:
        return self.players + self.watchers

    def player_by_id(self, player_id: int) -> Player | None:
        return next((player for player in self.everyone if player.id == player_id), None)

    def find_player(self, user_id: int) -> Player | None:
        return next((player for player in self.everyone if player.user_id == user_id), None)

    def player_of(self, user_id: int) -> Player:
        if player := self.find_player(user_id):
            return player
        raise Refusal("no_seat", gettext_noop("You have no seat in this room."))

    def require_host(self, user_id: int) -> None:
        if self.player_of(user_id).id != self.room.host_id:
            raise Refusal("not_host", gettext_noop("Only the host can do that."))

    def require_no_play(self) -> None:
        if self.room.is_playing:
            raise Refusal("started", gettext_noop("The match has started."))

    def update(self, player: Player, **values: object) -> None:
        was_maker = player.user_id is not None and player.user_id == self.room.maker_id
        for name, value in values.items():
            setattr(player, name, value)
        player.save(update_fields=list(values))
        if was_maker and player.user_id:
            # The same person, signed in or on a new browser.
            self.room.maker_id = player.user_id
        if values.get("wants_rematch"):
            self.just_wished.add(player.id)
        self.changed = True

    def tell(self, code: str, **values: object) -> None:
        news_made.send(LockedRoom, locked=self, code=code, values=values)

    def label(self, player: Player) -> str:
        return Roster(self.players, self.watchers).label(player)

    def reread_match(self) -> None:
        """After an action on the match, which has changed its own copies of these rows."""
        if self.room.match:
            self.room.match.refresh_from_db()
            seats = self.room.match.seats.in_bulk()
            for player in self.players:
                player.seat = seats.get(player.seat_id)
        self.changed = True

    def note_return(self, player: Player) -> None:
        """A finished match's record of who left is not rewritten: the place lets go of its seat."""
        self.reread_match()
        if player.left and not self.room.is_playing:
            self.update(player, seat=None)

    def add(self, player: Player) -> None:
        player.room = self.room
        player.save()
        (self.watchers if player.watching else self.players).append(player)
        self.changed = True

    def drop(self, player: Player) -> None:
        if self.room.host_id == player.id:
            self.room.host = None
        (self.watchers if player.watching else self.players).remove(player)
        player.delete()
        self.changed = True

    def set_aside(self, player: Player) -> None:
        """Free a seat for a deal. Its player may watch, if they are back soon."""
        self.tell("seat_freed", name=self.label(player))
        if not self.room.spectators:
            self.drop(player)
            return
        self.players.remove(player)
        self.watchers.append(player)
        self.update(player, watching=True, wants_rematch=False, seat=None)

    def clear_table(self) -> None:
        """Go back to the lobby, without those who left the match."""
        Claim.objects.filter(player__in=self.players).delete()
        for player in list(self.players):
            if player.left:
                self.drop(player)
            else:
                self.update(player, wants_rematch=False, seat=None)
        self.room.match, self.changed = None, True

    def claims(self) -> list[Claim]:
        return list(
            Claim.objects.filter(player__in=self.players).select_related("claimant").order_by("id")
        )

    def news(self, claims: list[Claim]) -> RoomNews:
        room = self.room
        return RoomNews(
            type="room.changed",
            version=room.version,
            view=render_room(room, self.players, self.watchers, claims),
            users=[player.user_id for player in self.everyone if player.user_id],
            match=str(room.match_id) if room.match_id else None,
        )


def read_news(room_id: int) -> RoomNews:
    """Takes no lock."""

    def read_rest(room: Room) -> tuple[LockedRoom, list[Claim]]:
        state = LockedRoom.of(room)
        return state, state.claims()

    state, claims = read_whole(Room, room_id, read_rest)
    return state.news(claims)
