"""A match as it stands at one moment: its row, seats, current round and decoded state."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils import timezone

from games.engine.game import Waiting
from games.engine.refusal import Refusal, gettext_noop
from games.engine.scoring import Outcome
from games.models import Match, Round, Seat


@dataclass
class Snapshot:
    match: Match
    seats: list[Seat]
    round: Round
    state: Any
    now: datetime
    changed: bool = False

    @classmethod
    def of(cls, match: Match) -> "Snapshot":
        """Read the rest of `match`. Only its lock makes the parts agree with each other."""
        current = Round.objects.get(match=match, number=match.round_number)
        seats = list(Seat.objects.filter(match=match).select_related("user"))
        return cls(match, seats, current, match.rules.read_state(current.state), timezone.now())

    @property
    def waiting(self) -> Waiting:
        return self.match.rules.waiting(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.match.rules.outcome(self.state)

    @property
    def is_paused(self) -> bool:
        nobody_present = not any(seat.present for seat in self.seats)
        return self.match.is_playing and (self.match.paused_by is not None or nobody_present)

    def find_seat(self, user_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def seat_of(self, user_id: int) -> Seat:
        if seat := self.find_seat(user_id):
            return seat
        raise Refusal("no_seat", gettext_noop("You have no seat in this match."))

    def update_seat(self, seat: Seat, **values: object) -> None:
        fields = [field for field, value in values.items() if getattr(seat, field) != value]
        if fields:
            for field in fields:
                setattr(seat, field, values[field])
            seat.save(update_fields=fields)
            self.changed = True
