"""A finished round, move by move, from what was stored when it was played."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final

import msgspec
from msgspec import Struct

from games.engine.events import TIME_CALLED, Event, Line
from games.engine.game import AnyGame, Laying
from games.engine.solver import Solution, best_lay
from games.engine.solver.effort import GLANCE, USUAL_EFFORT
from games.engine.table import Table
from games.engine.tiles import Tiles
from games.models import Round
from games.play.state_diff import with_changes

EFFORT_A_ROUND: Final = 5 * USUAL_EFFORT


class Chance(Struct):
    """A lay that the solver finds on a turn where fewer tiles left the rack."""

    seat: int
    played: int
    tiles: Tiles
    table: Table
    goes_out: bool


class Frame(Struct):
    lines: list[Line]
    """Of the move that led here."""
    turn: int
    waiting: tuple[int, ...]
    play: Struct
    hands: tuple[Tiles, ...]
    chance: Chance | None


@dataclass(frozen=True)
class _Moment:
    state: Any
    lines: list[Line]


class _Reviewer:
    """Once a round has had its share of effort, each further turn gets only a glance."""

    def __init__(self) -> None:
        self._left = EFFORT_A_ROUND

    def best(self, laying: Laying) -> Solution:
        found = best_lay(
            laying.table,
            laying.rack,
            opening=laying.opening,
            high_one=laying.high_one,
            effort=max(GLANCE, min(USUAL_EFFORT, self._left)),
        )
        self._left -= found.effort_spent
        return found


def frames_of(played: Round) -> list[Frame]:
    return list(each_frame(played))


def each_frame(played: Round) -> Iterator[Frame]:
    """By today's rules and solver. A page shows what `reviews` has stored of this."""
    played.require_known_format()
    rules = played.match.rules
    stored = played.dealt
    moments = [_Moment(rules.read_state(stored), [])]
    for events, changes in played.moves.values_list("events", "changes"):
        stored = with_changes(stored, changes)
        lines = [event.line for event in msgspec.convert(events, list[Event])]
        moments.append(_Moment(rules.read_state(stored), lines))
    reviewer = _Reviewer()
    for place in range(len(moments)):
        yield _frame(rules, moments[place : place + 2], reviewer)


def _frame(rules: AnyGame, onward: list[_Moment], reviewer: _Reviewer) -> Frame:
    now = onward[0]
    waiting = rules.waiting(now.state)
    return Frame(
        lines=now.lines,
        turn=waiting.clock.turn,
        waiting=waiting.seats,
        play=rules.view(now.state, None),
        hands=rules.racks(now.state),
        chance=_chance(rules, waiting.seats[0], onward, reviewer) if len(onward) > 1 else None,
    )


def _chance(rules: AnyGame, seat: int, onward: list[_Moment], reviewer: _Reviewer) -> Chance | None:
    now, after = onward[:2]
    laying = rules.laying(now.state, seat)
    is_aside = bool(after.lines) and all(line.is_aside for line in after.lines)
    was_cut_short = any(line.kind == TIME_CALLED for line in after.lines)
    if laying is None or is_aside or was_cut_short:
        return None
    best = reviewer.best(laying)
    played = sum(len(line.tiles) for line in after.lines if line.plays_tiles and line.seat == seat)
    if len(best.laid) <= played:
        return None
    return Chance(seat, played, best.laid, best.table, len(best.laid) == len(laying.rack))
