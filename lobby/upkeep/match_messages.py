"""A match's notices in words, if they are still news. They hold names and times, never a tile."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any, Final
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.labels import Roster
from accounts.models import User
from accounts.names import tidy
from accounts.notifications import kinds
from accounts.notifications.message import Later, Message
from accounts.wording import isolate, listed
from games.history.awaited import count_awaiting
from games.models import Seat
from games.play import notices, reading
from games.play.match_state import Snapshot
from lobby.actions import presence
from lobby.models import Room

ASK_AGAIN: Final = timedelta(minutes=5)
START_IS_NEWS: Final = timedelta(minutes=10)
HOUR: Final = timedelta(hours=1)

Answer = Message | Later | None


@dataclass(frozen=True)
class Reader:
    """Someone with a seat, and their match as it stands at the moment of sending."""

    user: User
    seat: Seat
    snapshot: Snapshot
    room: Room | None
    turn: str | None
    """The one that the notice was written for."""

    @property
    def is_looking(self) -> bool:
        return self.room is not None and presence.is_looking(self.room.pk, self.user.pk)

    @property
    def is_awaited(self) -> bool:
        is_to_move = self.seat in self.snapshot.awaited and not self.seat.played_by_rival
        return is_to_move and self.turn == notices.turn_of(self.snapshot)

    def message(self, title: str, news: str, expires_at: datetime | None = None) -> Message:
        match, seats = self.snapshot.match, self.snapshot.seats
        roster = Roster(seats)
        others = listed([tidy(roster.label(seat)) for seat in seats if seat != self.seat])
        is_on_the_table = self.room and self.room.match_id == match.id
        return Message(
            title=title % {"game": _(match.rules.title)},
            body=" ".join([_("With %(players)s.") % {"players": others}, news]),
            path=self.room.get_absolute_url()
            if self.room and is_on_the_table
            else reverse("match", args=[match.id]),
            tag=f"match-{match.id}",
            expires_at=expires_at,
            badge=count_awaiting(self.user.pk),
        )


def your_turn(reader: Reader) -> Answer:
    snapshot = reader.snapshot
    if not reader.is_awaited:
        return None
    if snapshot.is_paused:
        return Later(snapshot.now + ASK_AGAIN)
    if reader.is_looking:
        return None
    return reader.message(_("Your turn in %(game)s"), _time_left(snapshot), snapshot.match.deadline)


def hours_left(reader: Reader) -> Answer:
    snapshot = reader.snapshot
    if not reader.is_awaited:
        return None
    # A pause or an outage only ever moves a deadline later.
    too_early_by = notices.time_left(snapshot) - (snapshot.match.pace.warning or timedelta(0))
    if snapshot.is_paused or reader.is_looking:
        return Later(snapshot.now + max(too_early_by, ASK_AGAIN))
    if too_early_by > timedelta(0):
        return Later(snapshot.now + too_early_by)
    title = _("Your time is running out in %(game)s")
    return reader.message(title, _time_left(snapshot), snapshot.match.deadline)


def match_ended(reader: Reader) -> Answer:
    match = reader.snapshot.match
    if reader.is_looking:
        return None
    if not match.counts:
        news = _("It ended without a result.")
    elif reader.seat.place == 1:
        news = _("You tied for first place.") if match.winner is None else _("You won!")
    elif match.winner is None:
        news = _("Others tied for first place.")
    else:
        seats = reader.snapshot.seats
        winner = tidy(Roster(seats).label(seats[match.winner]))
        news = _("%(name)s won.") % {"name": isolate(winner)}
    return reader.message(_("Your match of %(game)s is over"), news)


def match_started(reader: Reader) -> Answer:
    match = reader.snapshot.match
    if not match.is_playing or reader.seat.left or reader.is_looking:
        return None
    title = _("Your match of %(game)s has started")
    return reader.message(title, _("The tiles are dealt."), match.started_at + START_IS_NEWS)


def _time_left(snapshot: Snapshot) -> str:
    left = notices.time_left(snapshot)
    if left < HOUR:
        return _("You have less than an hour to move.")
    hours = round(left / HOUR)
    return ngettext(
        "You have about %(count)d hour to move.", "You have about %(count)d hours to move.", hours
    ) % {"count": hours}


def _compose(word: Callable[[Reader], Answer], user: User, values: dict[str, Any]) -> Answer:
    match_id = UUID(values["match"])
    snapshot = reading.read_match(match_id)
    if not (seat := snapshot.find_seat(user.pk)):
        return None
    room = Room.objects.filter(past_matches=match_id).first()
    return word(Reader(user, seat, snapshot, room, values.get("turn")))


kinds.register(notices.YOUR_TURN, partial(_compose, your_turn))
kinds.register(notices.HOURS_LEFT, partial(_compose, hours_left))
kinds.register(notices.MATCH_ENDED, partial(_compose, match_ended))
kinds.register(notices.MATCH_STARTED, partial(_compose, match_started))
