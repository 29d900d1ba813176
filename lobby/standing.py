"""What a person may do in a room now, and why not. Whatever offers or allows an act asks here."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, Literal

from django.conf import settings

from accounts.models import User
from games.engine.refusal import Refusal, gettext_noop
from lobby import sanctions
from lobby.models import Player, Room, SiteRules

Act = Literal["return", "sit", "claim", "watch", "chat"]

ACTS: Final[tuple[Act, ...]] = ("return", "sit", "claim", "watch", "chat")
MOST_WATCHERS: Final = 50


class SiteFacts:
    """What is not a room's own, read at most once however many standings share it."""

    def __init__(self, user_ids: list[int]) -> None:
        self._user_ids = user_ids

    @cached_property
    def sanctions(self) -> dict[tuple[int, str], Refusal]:
        return sanctions.in_force(self._user_ids)

    @cached_property
    def rules(self) -> SiteRules:
        return SiteRules.current()


@dataclass
class Standing:
    """Of one moment: ask again after changing the room."""

    room: Room
    everyone: list[Player]
    user: User | None
    site: SiteFacts
    address: str = ""
    """The hash of where the person comes from, if that is known."""
    was_removed: bool | None = None
    """For a caller that has read this for many rooms at once."""

    def may(self, act: Act) -> bool:
        return self.why_not(act) is None

    def require(self, act: Act) -> None:
        if refusal := self.why_not(act):
            raise refusal

    def why_not(self, act: Act) -> Refusal | None:
        reasons = {
            "return": self._why_no_return,
            "sit": self._why_no_seat,
            "claim": self._why_no_claim,
            "watch": self._why_no_watching,
            "chat": self._why_no_chat,
        }
        return self._barred or reasons[act]()

    @cached_property
    def place(self) -> Player | None:
        user_id = self.user.id if self.user else 0
        return next((player for player in self.everyone if player.user_id == user_id), None)

    @cached_property
    def claimable(self) -> list[Player]:
        """The places that this person may ask for, and be answered."""
        return [
            player
            for player in self.within_reach
            if self.can_be_answered(player) or self.needs_no_answer(player)
        ]

    @cached_property
    def within_reach(self) -> list[Player]:
        """Those that they could ask for if somebody were here to answer."""
        if self.place or self._barred or self._lacks_membership:
            return []
        places = [player for player in self.everyone if is_open_to_claims(self.room, player)]
        if not places or self._sat_in_this_match:
            return []
        return [player for player in places if not (player.rival and self._is_locked_out)]

    def can_be_answered(self, place: Player) -> bool:
        return any(
            player.present and not player.watching and player != place
            for player in self.everyone
            if not place.rival or player.id == self.room.host_id
        )

    def needs_no_answer(self, place: Player) -> bool:
        """A guest who is alone in a private room has nobody to vouch for them but its link.

        That is proof enough in a match against rivals. A lobby's link has probably been sent to
        friends, and a lock or a removal says that it is in the wrong hands, so there the claim
        must also come from the guest's own address.
        """
        room = self.room
        others = [one for one in self.everyone if one.user_id and one != place]
        if place.user is None or not room.private or any(not one.watching for one in others):
            return False
        if self.address and self.address == place.user.address_hash:
            return True
        return room.is_playing and not (others or room.locked or room.removed.exists())

    @cached_property
    def _barred(self) -> Refusal | None:
        """What is about the person comes first: it may be why the room has closed."""
        if banned := self._sanction("banned"):
            return banned
        if self._is_removed:
            return Refusal("removed", gettext_noop("You were removed from this room."))
        if self.room.closed_at:
            return Refusal("closed", gettext_noop("This room has closed."))
        return None

    def _why_no_return(self) -> Refusal | None:
        if self.place is None:
            return Refusal("no_seat", gettext_noop("You have no seat in this room."))
        return None

    def _why_no_seat(self) -> Refusal | None:
        if self.place and not self.place.watching:
            return Refusal("seated", gettext_noop("You already have a seat."))
        if shut := self._why_no_entry():
            return shut
        if self.room.event_code:
            return Refusal("full", gettext_noop("The seats at a club night's tables are drawn."))
        if self.room.is_playing:
            return Refusal("started", gettext_noop("The match has started."))
        if self.free_seats <= 0:
            return Refusal("full", gettext_noop("This room is full."))
        return None

    def _why_no_claim(self) -> Refusal | None:
        if self.claimable:
            return None
        if self.within_reach:
            return Refusal("nobody_to_ask", gettext_noop("Nobody is at the table to agree."))
        return Refusal("not_claimable", gettext_noop("That seat cannot be claimed now."))

    def _why_no_watching(self) -> Refusal | None:
        if self.place:
            return None if self.place.watching else self._why_no_seat()
        no_seat = self._why_no_seat()
        if no_seat is None:
            return Refusal("seat_free", gettext_noop("There is a seat for you."))
        if not leaves_watching(self.room, no_seat):
            return no_seat
        if sum(player.watching for player in self.everyone) >= MOST_WATCHERS:
            return Refusal("crowded", gettext_noop("This room has all the spectators it can take."))
        return None

    def _why_no_chat(self) -> Refusal | None:
        if refusal := self._why_no_return() or self._sanction("muted"):
            return refusal
        if self._is_guest and self.site.rules.chat_needs_members:
            return Refusal("members_only", gettext_noop("Only members can chat on this site."))
        return None

    def _why_no_entry(self) -> Refusal | None:
        if self._is_locked_out:
            return Refusal("locked", gettext_noop("The host has locked this room."))
        if self._lacks_membership:
            return Refusal("members_only", gettext_noop("This room is for members."))
        return None

    def _sanction(self, code: str) -> Refusal | None:
        return self.site.sanctions.get((self.user.id, code)) if self.user else None

    @property
    def free_seats(self) -> int:
        """A person comes before a rival, so a rival's seat counts."""
        seated = sum(not (player.rival or player.watching) for player in self.everyone)
        return self.room.rules.most_seats - seated

    @property
    def _is_guest(self) -> bool:
        return self.user is None or self.user.is_guest

    @property
    def _is_removed(self) -> bool:
        if self.user is None or self.place:
            return False
        if self.was_removed is None:
            return self.room.removed.contains(self.user)
        return self.was_removed

    @cached_property
    def _is_locked_out(self) -> bool:
        """A lock is for newcomers, which a kept table's regulars are not."""
        room, user = self.room, self.user
        if not room.locked or self.place or (user and user.id == room.owner_id):
            return False
        if user is None or room.keeper_id is None:
            return True
        return user.id != room.keeper_id and not room.past_matches.filter(seats__user=user).exists()

    @property
    def _lacks_membership(self) -> bool:
        room = self.room
        return self._is_guest and (
            room.members_only
            or not settings.GUEST_PLAY
            or (not room.private and self.site.rules.listed_rooms_need_members)
        )

    @property
    def _sat_in_this_match(self) -> bool:
        """Nobody has two seats in one match, even if they were turned out of the first."""
        match = self.room.match
        return bool(self.user and match and match.seats.filter(user=self.user).exists())


def standing(
    room: Room, everyone: list[Player], user: User | None, *, address: str = ""
) -> Standing:
    """`user` is None for a visitor who is not yet a guest."""
    return Standing(room, everyone, user, SiteFacts([user.id] if user else []), address)


def what_each_may(room: Room, everyone: list[Player]) -> dict[int, list[str]]:
    """By player id. Reads the sanctions, the site's rules and the match, each at most once."""
    site = SiteFacts([player.user_id for player in everyone if player.user_id])
    found: dict[int, list[str]] = {player.id: [] for player in everyone}
    for player in everyone:
        if player.user:
            theirs = Standing(room, everyone, player.user, site)
            found[player.id] = [act for act in ACTS if theirs.may(act)]
    return found


def is_open_to_claims(room: Room, player: Player) -> bool:
    """An absent guest's seat, or a rival's in a match. A member signs in to get theirs back."""
    if room.event_code:
        return False  # The results there belong to whoever was drawn.
    if player.watching or (player.left and player.seat and player.seat.resigned):
        return False
    if player.user is None:
        return room.match is not None and room.is_playing and not room.match.rated
    return player.user.is_guest and player.away_since is not None


def leaves_watching(room: Room, no_seat: Refusal | None) -> bool:
    """Whether that reason for having no seat still lets someone watch."""
    return room.spectators and no_seat is not None and no_seat.code in {"started", "full"}
