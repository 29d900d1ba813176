"""The message that shows a match to one viewer, built up from what they may see."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, Final, Literal
from uuid import UUID

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from games.engine.events import Event, Line
from games.engine.scoring import Outcome
from games.history.lapsing import lapses_at
from games.live import broadcast
from games.live.seat_names import labels_and_faces
from games.models import Match, Round, Seat
from games.play import finishing
from games.play.clock import pauses_left, takeovers
from games.play.match_state import Snapshot
from games.play.reading import read_match

SPECTATORS: Final = ""
"""The key of their view in a broadcast, where every other is a user's id."""


class Takeover(Struct):
    at: int
    absence: str


class IfFinished(Struct):
    """What finishing now would come to."""

    ending: str
    winner: int | None


class SeatView(Struct):
    name: str
    score: int
    presence: Literal["here", "away", "left"]
    member: bool
    rival: str | None
    ready: bool
    wants_finish: bool
    hints: int
    place: int | None = None
    placed_by: str | None = None
    """While the match is played, what would decide the place now."""
    absence: str | None = None
    takeover: Takeover | None = None
    replaces: str | None = None
    """The removed player whose seat this rival has."""
    pauses_left: int | None = None
    stand_in_turns_left: int | None = None
    face: str = ""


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
    ending: str | None = None
    if_finished: IfFinished | None = None
    on_leaving: Literal["ends", "forfeits", "stand_in", "waits"] | None = None
    pause_ends_at: int | None = None
    lapses_at: int | None = None
    rules: dict[str, Any] = {}
    """The house rules that differ from standard."""
    rounds: int | None = None
    turn_seconds: int | None = None
    pace: str = "live"
    refereed: bool = False
    held_by: Literal["moderator", "organiser"] | None = None
    same_deals: bool = False


def match_group(match_id: UUID) -> str:
    return f"match.{match_id}"


def epoch_ms(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def seed_for(you: int | None, match: Match, ended: Round) -> str | None:
    """No view has a shared deal's: asking whether it is still sealed would cost each a query."""
    return None if you is None or match.deal_key else ended.seed


def render_views(snapshot: Snapshot, viewers: Iterable[int | None]) -> list[str]:
    """The JSON text for each of these seats. `None` is a spectator, who is never shown a hand."""
    match, current, outcome = snapshot.match, snapshot.round, snapshot.outcome
    called = labels_and_faces(snapshot.seats)
    seats = [_seat_view(seat, *called[place]) for place, seat in enumerate(snapshot.seats)]
    if match.is_playing:
        _add_prospects(seats, snapshot)
    if_finished = IfFinished(str(finishing.early_ending(snapshot)), finishing.leader(snapshot))
    lapse = lapses_at(match)
    clock = ClockView(
        length=_ms(match.clock_length),
        ends_at=epoch_ms(match.deadline) if match.deadline else None,
        remaining=_ms(match.remaining),
    )
    recent = msgspec.convert(current.recent_events, list[list[Event]])
    first = current.move_count - len(recent) + 1

    shared = MatchView(
        id=match.id,
        version=match.version,
        now=epoch_ms(snapshot.now),
        game=match.game,
        family=match.rules.family,
        target=match.target,
        rules=match.house_rules,
        rounds=match.round_limit,
        turn_seconds=match.turn_seconds,
        pace=match.pace.key,
        private=match.private,
        rated=match.rated,
        hints=snapshot.has_hints,
        status=str(match.status),
        winner=match.winner,
        you=None,
        seats=seats,
        paused=snapshot.is_paused,
        paused_by=match.paused_by,
        held=match.is_held,
        held_by="moderator" if match.held else "organiser" if match.is_held else None,
        refereed=match.refereed,
        same_deals=bool(match.deal_key),
        ending=str(match.ending) or None,
        if_finished=if_finished if match.is_playing else None,
        pause_ends_at=epoch_ms(match.pause_ends_at) if match.pause_ends_at else None,
        lapses_at=epoch_ms(lapse) if lapse else None,
        clock=clock,
        round=RoundView(
            number=current.number,
            turn=snapshot.waiting.clock.turn,
            waiting=tuple(seat.number for seat in snapshot.awaited),
            play=match.rules.view(snapshot.state, None),
            log=[
                LogEntry(sequence, [event.line for event in events])
                for sequence, events in enumerate(recent, first)
            ],
            outcome=replace(outcome, hands=((),) * len(seats)) if outcome else None,
            seed_hash=current.seed_hash,
            seed=None,
        ),
    )

    def view_for(you: int) -> MatchView:
        """What spectators see, with this seat's secrets added."""
        log = shared.round.log.copy()
        for place, events in enumerate(recent):
            for event in events:
                if you in event.known_to:
                    log[place] = LogEntry(first + place, [each.told_to(you) for each in events])
                    break
        own = replace(
            shared.round,
            play=match.rules.view(snapshot.state, you),
            log=log,
            outcome=outcome,
            seed=seed_for(you, match, current) if current.ended_at else None,
        )
        on_leaving = _on_leaving(snapshot, snapshot.seats[you])
        return replace(shared, you=you, on_leaving=on_leaving, round=own)

    return [
        msgspec.json.encode(shared if seat is None else view_for(seat)).decode() for seat in viewers
    ]


def publish_views(snapshot: Snapshot) -> None:
    """One broadcast, after the commit, holds every viewer's. Each socket forwards only its own."""
    match = snapshot.match
    viewers = {str(seat.user_id): seat.number for seat in snapshot.people} | {SPECTATORS: None}
    views = dict(zip(viewers, render_views(snapshot, viewers.values()), strict=True))
    broadcast.publish(
        match_group(match.id),
        {"type": "match.changed", "match": str(match.id), "version": match.version, "views": views},
    )


def _seat_view(seat: Seat, label: str, face: str) -> SeatView:
    presence: Literal["here", "away", "left"] = (
        "left" if seat.left else "here" if seat.connected or seat.rival else "away"
    )
    is_renamed = seat.was_removed and bool(seat.rival_name)
    return SeatView(
        name=seat.rival_name if is_renamed else label,
        face=seat.rival_face if is_renamed else face,
        score=seat.total,
        presence=presence,
        member=seat.is_member and not is_renamed,
        rival=seat.rival or None,
        ready=seat.ready,
        wants_finish=seat.wants_finish,
        hints=seat.hints_used,
        place=seat.place,
        placed_by=str(seat.placed_by) or None,
        absence=str(seat.absence or (Seat.Absence.LEFT if seat.left else "")) or None,
        replaces=label if seat.was_removed else None,
    )


def _add_prospects(views: list[SeatView], snapshot: Snapshot) -> None:
    match = snapshot.match
    for view, seat in zip(views, snapshot.seats, strict=True):
        view.placed_by = str(finishing.placed_by(match, seat))
        view.pauses_left = pauses_left(match, seat)
        if match.rated:
            view.stand_in_turns_left = max(finishing.MOST_STAND_IN_TURNS - seat.stand_in_turns, 0)
    for number, (moment, absence) in takeovers(snapshot).items():
        views[number].takeover = Takeover(epoch_ms(moment), str(absence))


def _on_leaving(
    snapshot: Snapshot, seat: Seat
) -> Literal["ends", "forfeits", "stand_in", "waits"] | None:
    if not snapshot.match.is_playing:
        return None
    if finishing.ends_by_leaving(snapshot, seat):
        return "ends"
    if snapshot.match.refereed:
        return "forfeits"
    if snapshot.match.rated and not finishing.must_be_waited_for(snapshot, seat):
        return "forfeits"
    return "stand_in" if any(other != seat for other in snapshot.stayers) else "waits"


def _ms(length: timedelta | None) -> int | None:
    return None if length is None else round(length.total_seconds() * 1000)


def current_view(match_id: UUID, user_id: int) -> tuple[int, str]:
    """The match's version, and what this user sees of it: without a seat, what spectators do."""
    snapshot = read_match(match_id)
    seat = snapshot.find_seat(user_id)
    return snapshot.match.version, render_views(snapshot, [seat.number if seat else None])[0]
