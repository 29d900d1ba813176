"""The message that shows a match to one viewer, built up from what they may see."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Final, Literal
from uuid import UUID

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from accounts.labels import Roster
from games.engine.events import Event, Line
from games.engine.scoring import Outcome
from games.live import broadcast
from games.models import Seat
from games.play.match_state import Snapshot
from games.play.reading import read_match

SPECTATORS: Final = ""
"""The key of their view in a broadcast, where every other is a user's id."""


class SeatView(Struct):
    name: str
    score: int
    presence: Literal["here", "away", "left"]
    member: bool
    rival: str | None
    ready: bool
    wants_finish: bool
    hints: int


class ClockView(Struct):
    """In milliseconds. `ends_at` is set while it runs, and `remaining` while it is stopped."""

    length: int | None
    ends_at: int | None
    remaining: int | None


class LogEntry(Struct):
    sequence: int
    lines: list[Line]


class RoundView(Struct):
    number: int
    turn: int
    waiting: tuple[int, ...]
    play: Struct
    log: list[LogEntry]
    outcome: Outcome | None
    seed_hash: str
    seed: str | None


class MatchView(Struct, tag="match"):
    id: UUID
    version: int
    now: int
    game: str
    family: str
    target: int | None
    private: bool
    rated: bool
    hints: bool
    status: str
    winner: int | None
    you: int | None
    seats: list[SeatView]
    paused: bool
    paused_by: int | None
    held: bool
    clock: ClockView
    round: RoundView


def match_group(match_id: UUID) -> str:
    return f"match.{match_id}"


def epoch_ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def render_views(snapshot: Snapshot, viewers: Iterable[int | None]) -> list[str]:
    """The JSON text for each of these seats. `None` is a spectator, who is never shown a hand."""
    match, current, waiting = snapshot.match, snapshot.round, snapshot.waiting
    outcome = snapshot.outcome
    roster = Roster(snapshot.seats)
    seats = [_seat_view(seat, roster) for seat in snapshot.seats]
    clock = ClockView(
        length=_ms(match.clock_length),
        ends_at=epoch_ms(match.deadline) if match.deadline else None,
        remaining=_ms(match.remaining),
    )
    recent = msgspec.convert(current.recent_events, list[list[Event]])
    first = current.move_count - len(recent) + 1

    def view_for(you: int | None) -> MatchView:
        return MatchView(
            id=match.id,
            version=match.version,
            now=epoch_ms(snapshot.now),
            game=match.game,
            family=match.rules.family,
            target=match.target,
            private=match.private,
            rated=match.rated,
            hints=snapshot.has_hints,
            status=str(match.status),
            winner=match.winner,
            you=you,
            seats=seats,
            paused=snapshot.is_paused,
            paused_by=match.paused_by,
            held=match.held,
            clock=clock,
            round=RoundView(
                number=current.number,
                turn=waiting.clock.turn,
                waiting=tuple(seat.number for seat in snapshot.awaited),
                play=match.rules.view(snapshot.state, you),
                log=[
                    LogEntry(sequence, [event.told_to(you) for event in events])
                    for sequence, events in enumerate(recent, first)
                ],
                outcome=outcome
                if you is not None or not outcome
                else replace(outcome, hands=((),) * len(seats)),
                seed_hash=current.seed_hash,
                seed=current.seed if current.ended_at and you is not None else None,
            ),
        )

    return [msgspec.json.encode(view_for(seat)).decode() for seat in viewers]


def publish_views(snapshot: Snapshot) -> None:
    """One broadcast, after the commit, holds every viewer's. Each socket forwards only its own."""
    match = snapshot.match
    viewers = {str(seat.user_id): seat.number for seat in snapshot.people} | {SPECTATORS: None}
    views = dict(zip(viewers, render_views(snapshot, viewers.values()), strict=True))
    broadcast.publish(
        match_group(match.id),
        {"type": "match.changed", "match": str(match.id), "version": match.version, "views": views},
    )


def _seat_view(seat: Seat, roster: Roster) -> SeatView:
    presence: Literal["here", "away", "left"] = (
        "left" if seat.left else "here" if seat.connected or seat.rival else "away"
    )
    return SeatView(
        name=roster.label(seat),
        score=seat.total,
        presence=presence,
        member=seat.is_member,
        rival=seat.rival or None,
        ready=seat.ready,
        wants_finish=seat.wants_finish,
        hints=seat.hints_used,
    )


def _ms(length: timedelta | None) -> int | None:
    return None if length is None else round(length.total_seconds() * 1000)


def current_view(match_id: UUID, user_id: int) -> tuple[int, str]:
    """The match's version, and what this user sees of it: without a seat, what spectators do."""
    snapshot = read_match(match_id)
    seat = snapshot.find_seat(user_id)
    return snapshot.match.version, render_views(snapshot, [seat.number if seat else None])[0]
