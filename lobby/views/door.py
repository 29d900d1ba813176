"""What someone who is not in a room is shown and offered there."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Self

from django.http import HttpRequest
from django.utils import timezone

from accounts import addresses, guests
from games.live.refusal_words import translated
from lobby.actions import former_selves
from lobby.models import Claim, Player, Room
from lobby.standing import Standing, standing
from lobby.views import room_cookies


@dataclass
class Door:
    standing: Standing
    was: str
    """What this browser last was in the room: "member", "guest", "watcher" or nothing."""

    @classmethod
    def of(cls, request: HttpRequest, room: Room) -> Self:
        everyone = list(room.players.select_related("user", "seat"))
        user, address = guests.visitor(request), addresses.hashed(request)
        return cls(standing(room, everyone, user, address=address), room_cookies.role(request))

    @property
    def players(self) -> list[Player]:
        return [player for player in self.standing.everyone if not player.watching]

    @property
    def empty_seats(self) -> range:
        return range(self.standing.room.rules.most_seats - len(self.players))

    @property
    def why(self) -> str:
        shut = self.standing.why_not("sit")
        return shut.code if shut else ""

    @property
    def why_words(self) -> str:
        shut = self.standing.why_not("sit")
        return translated(shut) if shut else ""

    @property
    def may_watch(self) -> bool:
        return self.standing.may("watch")

    @property
    def absent(self) -> list[Player]:
        return [player for player in self.standing.claimable if not player.rival]

    @property
    def rivals(self) -> list[Player]:
        return [player for player in self.standing.claimable if player.rival]

    @property
    def nobody_to_ask(self) -> bool:
        return any(not one.rival for one in self.standing.within_reach) and not self.absent

    @cached_property
    def regulars(self) -> list[str]:
        """The names of rows to carry on, which are no business of a listed room's passers-by."""
        room, user = self.standing.room, self.standing.user
        if self.why or not room.private or (user and not user.is_guest):
            return []
        absent = former_selves.absent_regulars(room, self.standing.everyone)
        return [] if user and user.id in absent else sorted(set(absent.values()))

    @cached_property
    def claim(self) -> Claim | None:
        """The visitor's, while there is somebody to answer it."""
        user = self.standing.user
        if user is None:
            return None
        asked = [one for one in self.standing.claimable if self.standing.can_be_answered(one)]
        return user.claims.filter(player__in=asked, expires_at__gt=timezone.now()).first()

    @property
    def is_signed_out(self) -> bool:
        return self.standing.user is None and self.was == "member" and self.why != "closed"

    @property
    def may_be_a_member(self) -> bool:
        """Whether signing in might be the visitor's way to a seat."""
        user = self.standing.user
        return (user is None or user.is_guest) and self.why in {"started", "full", "locked"}

    @property
    def was_watching(self) -> bool:
        return self.was == "watcher" and self.why not in {"banned", "removed", "closed"}

    @property
    def shape(self) -> str:
        """Changes when the page needs other forms, rather than other words."""
        if self.standing.may("return"):
            return "inside"
        user, rivals = self.standing.user, [player.id for player in self.rivals]
        who = user and (user.id, user.is_guest)
        return _digest(who, self.why, self.may_watch, rivals, bool(self.claim))

    @property
    def state(self) -> str:
        """Changes with what the page shows, and with nothing else."""
        room = self.standing.room
        settings = (room.house_rules, room.target, room.round_limit, room.turn_seconds)
        return _digest(
            self.shape,
            None if self.why else settings,
            self.why_words,
            [] if self.why else [(player.name, player.face) for player in self.players],
            [(player.id, player.name) for player in self.absent],
            self.nobody_to_ask,
            self.regulars,
        )


def _digest(*shown: object) -> str:
    return sha256(repr(shown).encode()).hexdigest()[:16]
