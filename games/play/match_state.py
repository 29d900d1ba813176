"""A match as it stands at one moment: its row, seats, current round and decoded state."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.utils import timezone

from games.engine.game import Waiting
from games.engine.refusal import Refusal, gettext_noop
from games.engine.scoring import Outcome
from games.models import Match, Round, Seat
from games.play import match_rows, queries


@dataclass
class Snapshot:
    match: Match
    seats: list[Seat]
    round: Round
    state: Any
    now: datetime
    changed: bool = False
    recorded_at: int | None = None
    """The match's version after the move that it was locked for, if that is a resend."""
    unwritten: list[queries.Write] = field(default_factory=list)
    """Stored with the match itself, which saves a round trip for each."""
    status_before: str = field(init=False)
    leavers_before: set[int] = field(init=False)
    situation_before: object = field(init=False)

    def __post_init__(self) -> None:
        self.status_before, self.leavers_before = self.match.status, self.leavers
        self.situation_before = self.situation

    @classmethod
    def of(cls, match: Match) -> "Snapshot":
        """Read the rest of `match`. The parts agree only under its lock, or by `read_match`."""
        return cls.from_rows(match, *match_rows.rest_of(match))

    @classmethod
    def from_rows(cls, match: Match, current: Round, seats: list[Seat]) -> "Snapshot":
        return cls(match, seats, current, match.rules.read_state(current.state), timezone.now())

    @property
    def waiting(self) -> Waiting:
        return self.match.rules.waiting(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.match.rules.outcome(self.state)

    @property
    def is_attended(self) -> bool:
        """Whether anyone is waiting for it to go on. By the day they need not be here to be."""
        if self.match.refereed:
            return True  # The other tables are.
        if self.match.pace.minds_absence:
            return any(seat.present for seat in self.seats)
        return bool(self.stayers)

    @property
    def is_paused(self) -> bool:
        return self.match.is_playing and (self.is_stopped or not self.is_attended)

    @property
    def is_stopped(self) -> bool:
        """Paused on purpose, by a player, an organiser or a moderator."""
        return self.match.is_held or self.match.paused_by is not None

    @property
    def people(self) -> list[Seat]:
        """A removed player's seat keeps their name for the record, but is a rival's."""
        return [seat for seat in self.seats if seat.user_id is not None and not seat.rival]

    @property
    def leavers(self) -> set[int]:
        return {seat.number for seat in self.seats if seat.left}

    @property
    def stayers(self) -> list[Seat]:
        return [seat for seat in self.people if not seat.left]

    @property
    def situation(self) -> object:
        """What an offer to finish is about: the round, the scores and who is in the match."""
        seats = [(seat.total, seat.left, seat.rival) for seat in self.seats]
        return self.round.number, self.round.ended_at, seats

    @property
    def has_hints(self) -> bool:
        if self.match.refereed:
            return False
        return self.match.hints or (len(self.people) == 1 and not self.match.rated)

    @property
    def awaited(self) -> list[Seat]:
        return [self.seats[number] for number in self.waiting.seats if self.match.is_playing]

    @property
    def awaited_rivals(self) -> list[Seat]:
        return [] if self.is_paused else [seat for seat in self.awaited if seat.played_by_rival]

    @property
    def minds_no_shows(self) -> bool:
        return self.match.refereed and self.match.pace.minds_absence

    @property
    def absentees(self) -> list[Seat]:
        """Those for whom the match would wait for ever, having no timer to notice them.

        An event has no time to wait for a no-show's timer either.
        """
        if self.is_paused:
            return []
        if self.minds_no_shows:
            people = [seat for seat in self.awaited if not seat.played_by_rival]
            return [seat for seat in people if not (seat.connected and self.match.turn_seconds)]
        if self.match.turn_seconds:
            return []
        # In a rated match, sitting still must not be a way out of a loss either.
        return [
            seat
            for seat in self.awaited
            if not seat.played_by_rival
            and (self.match.rated or any(other.present for other in self.seats if other != seat))
        ]

    def require_playing(self) -> None:
        if not self.match.is_playing:
            raise Refusal("match_over", gettext_noop("This match is over."))

    def require_not_held(self) -> None:
        if self.match.held:
            raise Refusal("paused", gettext_noop("A moderator has paused the match."))
        if self.match.held_by_organiser:
            raise Refusal("paused", gettext_noop("The organiser has paused every table."))

    def require_unrefereed(self) -> None:
        if self.match.refereed:
            raise Refusal(
                "refereed", gettext_noop("At an event, only the organiser can stop a match.")
            )

    def require_turn(self, round_number: int, turn: int) -> None:
        """That turn is the one being played."""
        self.require_playing()
        if (round_number, turn) != (self.round.number, self.waiting.clock.turn):
            raise Refusal("stale", gettext_noop("That move was for another turn."))
        self.require_not_held()
        if self.match.paused_by is not None:
            raise Refusal("paused", gettext_noop("The match is paused."))

    def find_seat(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.people if seat.user_id == user_id), None)

    def seat_of(self, user_id: int) -> Seat:
        if seat := self.find_seat(user_id):
            return seat
        raise Refusal("no_seat", gettext_noop("You have no seat in this match."))

    def playing_seat_of(self, user_id: int) -> Seat:
        seat = self.seat_of(user_id)
        if seat.resigned:
            raise Refusal("resigned", gettext_noop("You have resigned this match."))
        return seat

    def touch(self) -> None:
        """Note play, which puts off lapsing. Coming and going is not play."""
        self.match.touched_at, self.changed = self.now, True

    def withdraw_offers(self) -> None:
        for seat in self.seats:
            self.update_seat(seat, wants_finish=False)

    def update_seat(self, seat: Seat, **values: object) -> None:
        names = [name for name, value in values.items() if getattr(seat, name) != value]
        if names:
            for name in names:
                setattr(seat, name, values[name])
            queries.update(seat, names)
            self.changed = True

    def flush(self) -> None:
        queries.write(self.unwritten)
        self.unwritten.clear()
