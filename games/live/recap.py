"""What happened in a match since someone last looked, as they could see it at each moment."""

from collections.abc import Iterator
from typing import Any, Final

import msgspec
from django.db.models.functions import Greatest
from msgspec import Struct
from msgspec.structs import replace

from games.engine.events import Event
from games.live.match_view import LogEntry, RoundView, seed_for
from games.models import Match, Move, Round, Score, Seat
from games.play.rounds import MOVES_IN_VIEW
from games.play.state_diff import with_changes

MOST_ROUNDS: Final = 3
MOST_MOVES_A_ROUND: Final = 24


class Frame(Struct):
    version: int
    """The match's, from which on this was so. A round's last move shares it with the next deal."""
    scores: list[int]
    round: RoundView
    is_move: bool
    """If not, a round's frames start here: at its deal, or before the first move shown."""


class Recap(Struct):
    frames: list[Frame]
    is_cut: bool = False
    """Earlier unseen moves were left out."""


def recap_for(match: Match, seat: Seat | None, since: int) -> Recap:
    """Up to `match.version`. Moves never change, so this needs no lock. No seat is a spectator."""
    if seat is None and match.deal_key:
        return Recap([])
    moves = Move.objects.filter(round__match=match, version__lte=match.version)
    if seat:
        # Whoever moved saw what came before. They may not have seen how it ended the round.
        own = moves.filter(seat=seat.number, by_rival=False).order_by("-version")
        last = own.values_list("version", "sequence", "round__move_count", "round__ended_at")
        version, sequence, count, ended_at = last.first() or (0, 0, 0, None)
        since = max(since, seat.seen_version, version - bool(ended_at and sequence == count))
    unseen = moves.filter(version__gt=since).order_by("version")
    first = unseen.values_list("round__number", flat=True).first()
    if first is None:
        return Recap([])
    start = max(first, match.round_number - MOST_ROUNDS + 1)
    recap = Recap([], is_cut=start > first)
    scores = Score.objects.filter(round__match=match)
    gains = list(scores.values_list("round__number", "seat__number", "points"))
    size = match.seats.count()
    for played in match.rounds.filter(number__range=(start, match.round_number)).defer("state"):
        played.require_known_format()
        made = list(moves.filter(round=played).defer("body"))
        seen = sum(move.version <= since for move in made)
        skipped = max(seen, len(made) - MOST_MOVES_A_ROUND)
        recap.is_cut |= skipped > seen
        version = recap.frames[-1].version if recap.frames else since
        for move, view in _views(match, played, made, skipped, seat.number if seat else None):
            scored = view.number if view.outcome else view.number - 1
            totals = [0] * size
            for number, gainer, points in gains:
                totals[gainer] += points if number <= scored else 0
            recap.frames.append(Frame(move.version if move else version, totals, view, bool(move)))
    return recap


def mark_seen(match: Match, seat: Seat, version: int, *, saw_end: bool) -> None:
    """It only ever goes forward, and no view shows it, so it needs no lock and may come twice."""
    seen: dict[str, Any] = {"seen_version": Greatest("seen_version", min(version, match.version))}
    if saw_end and not match.is_playing:
        seen["saw_end"] = True
    Seat.objects.filter(pk=seat.pk).update(**seen)


def _views(
    match: Match, played: Round, made: list[Move], skipped: int, you: int | None
) -> Iterator[tuple[Move | None, RoundView]]:
    """The round after `skipped` moves, and after each later one, with that move."""
    stored = played.dealt
    for move in made[:skipped]:
        stored = with_changes(stored, move.changes)
    yield None, _view(match, played, stored, made[:skipped][-MOVES_IN_VIEW:], you)
    for move in made[skipped:]:
        stored = with_changes(stored, move.changes)
        yield move, _view(match, played, stored, [move], you)


def _view(
    match: Match, played: Round, stored: dict[str, Any], told: list[Move], you: int | None
) -> RoundView:
    rules = match.rules
    state = rules.read_state(stored)
    waiting, outcome = rules.waiting(state), rules.outcome(state)
    if outcome and you is None:
        outcome = replace(outcome, hands=((),) * len(outcome.hands))
    return RoundView(
        number=played.number,
        turn=waiting.clock.turn,
        waiting=() if outcome else waiting.seats,
        play=rules.view(state, you),
        log=[
            LogEntry(
                move.sequence,
                [event.told_to(you) for event in msgspec.convert(move.events, list[Event])],
            )
            for move in told
        ],
        outcome=outcome,
        seed_hash=played.seed_hash,
        seed=seed_for(you, match, played) if outcome else None,
    )
