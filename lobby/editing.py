"""Changing a room: one transaction under its lock, which is always taken before its match's."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final, TypedDict

from django.db import transaction
from django.utils import timezone

from games import actions, broadcast
from games.engine.refusal import Refusal, gettext_noop
from lobby.models import USUAL_TIMER, Claim, Player, Room
from lobby.room_view import render_room, room_group

GRACE: Final = timedelta(minutes=2)
IDLE_SEAT: Final = timedelta(hours=1)
IDLE_MATCH: Final = timedelta(days=3)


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
        for field, value in values.items():
            setattr(player, field, value)
        player.save(update_fields=list(values))
        self.changed = True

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

    def clear_table(self) -> None:
        """Go back to the lobby, without those who left the match."""
        Claim.objects.filter(player__in=self.players).delete()
        for player in list(self.players):
            if player.left:
                self.drop(player)
            elif player.wants_rematch:
                self.update(player, wants_rematch=False)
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


@contextmanager
def editing(room_id: int) -> Iterator[LockedRoom]:
    with transaction.atomic():
        room = Room.objects.select_for_update(no_key=True).get(pk=room_id)
        everyone = list(room.players.select_related("user"))
        players = [player for player in everyone if not player.watching]
        watchers = [player for player in everyone if player.watching]
        locked = LockedRoom(room, players, watchers, timezone.now())
        yield locked
        if locked.changed:
            _save(locked)


def _save(locked: LockedRoom) -> None:
    room = locked.room
    times = _free_idle_seats(locked)
    if not locked.people and not room.keeper_id:
        room.closed_at = room.closed_at or locked.now
    times += _drop_absent_watchers(locked)
    if not room.timer_chosen and not room.is_playing:
        is_alone_with_rivals = len(locked.people) == 1 < len(locked.players)
        room.turn_seconds = None if is_alone_with_rivals and room.private else USUAL_TIMER
    Claim.objects.filter(player__in=locked.players, expires_at__lte=locked.now).delete()
    claims = locked.claims()
    times += [claim.expires_at for claim in claims]
    if handover := _settle_host(locked):
        times.append(handover)
    room.due_at = min(times, default=None)
    room.version += 1
    room.save()
    broadcast.publish(room_group(room.id), dict(locked.news(claims)))


def _drop_absent_watchers(locked: LockedRoom) -> list[datetime]:
    """Returns when to look again."""
    for watcher in list(locked.watchers):
        if locked.room.closed_at or (watcher.away_since or locked.now) + GRACE <= locked.now:
            locked.drop(watcher)
    return [watcher.away_since + GRACE for watcher in locked.watchers if watcher.away_since]


def _free_idle_seats(locked: LockedRoom) -> list[datetime]:
    """Clear a regular table of last week's players. Returns when to look again."""
    if not locked.room.keeper_id:
        return []
    away = [player.away_since or locked.now for player in locked.people]
    if locked.room.match and max(away, default=locked.now) + IDLE_MATCH <= locked.now:
        actions.let_lapse(locked.room.match.id)
        locked.room.match.refresh_from_db()
    if locked.room.is_playing:
        # Nothing tells a room that its match has ended with nobody there.
        return [locked.now + IDLE_SEAT]
    for player in locked.people:
        if player.away_since and player.away_since + IDLE_SEAT <= locked.now:
            locked.drop(player)
    if not locked.people:
        locked.clear_table()
    return [player.away_since + IDLE_SEAT for player in locked.people if player.away_since]


def _settle_host(locked: LockedRoom) -> datetime | None:
    """Replace a host who is gone. Returns when one who is only away will be replaced."""
    room = locked.room
    staying = [player for player in locked.people if not player.left]
    host = next((player for player in staying if player.id == room.host_id), None)
    heir = next((player for player in staying if player.present), None)
    if host is None:
        host = room.host = heir or next(iter(staying), None)
    if host is None or host.away_since is None or heir is None:
        return None
    handover = host.away_since + GRACE
    if handover > locked.now:
        return handover
    room.host = heir
    return None
