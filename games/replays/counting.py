"""One person's use of their chances in a round, from its stored frames and with no solver.

docs/learning.md states the method. A tile counts once, however long it was held.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from games.engine.events import Line
from games.engine.tiles import Tile, Tiles, without
from games.replays.frames import Chance

KEY_TURNS: Final = 5


class Position(Struct):
    """The part of a stored frame that is the same in every game."""

    lines: list[Line]
    turn: int
    hands: tuple[Tiles, ...]
    chance: Chance | None


class KeyTurn(Struct):
    move: int
    """Its number in the round, from 1."""
    rack: Tiles
    could: int
    goes_out: bool
    kind: str
    """Of the line that played tiles, or empty if none did."""
    played: Tiles
    held_back: Tiles
    stranded: int = 0
    """How many of those were still on the rack when the round ended."""

    @property
    def weight(self) -> tuple[bool, int]:
        return self.goes_out, len(self.held_back) + self.stranded


@dataclass
class Count:
    at_once: int = 0
    later: int = 0
    never: int = 0
    turns: int = 0
    lays: int = 0
    other_plays: Counter[str] = field(default_factory=Counter)
    key_turns: list[KeyTurn] = field(default_factory=list)


def count(
    positions: Sequence[Position], seat: int, own_moves: Collection[int], apart: Collection[str]
) -> Count:
    """`own_moves` are numbered from 1. `apart` are the kinds of line that play without laying."""
    total = Count(turns=len({positions[move - 1].turn for move in own_moves}))
    waiting: Counter[Tile] = Counter()
    chances = []
    for move in range(1, len(positions)):
        before, after = positions[move - 1], positions[move]
        if move in own_moves:
            play = next((line for line in after.lines if _plays(line, seat, apart)), Line(""))
            waiting -= _enter(total, play, waiting, apart)
            if turn := _held_back(move, before, play, seat, waiting):
                waiting |= Counter(turn.held_back)
                chances.append(turn)
        # Such as a tile that was given away, or that a stand-in laid.
        gone = waiting - Counter(after.hands[seat])
        total.never += gone.total()
        waiting -= gone
    total.never += waiting.total()
    total.key_turns = _distinct(
        replace(turn, stranded=_never_left(turn, positions, seat)) for turn in chances
    )
    return total


def _plays(line: Line, seat: int, apart: Collection[str]) -> bool:
    return line.seat == seat and (line.plays_tiles or line.kind in apart)


def _enter(
    total: Count, play: Line, waiting: Counter[Tile], apart: Collection[str]
) -> Counter[Tile]:
    """Count one play, and return those of its tiles that had been held back."""
    waited = waiting & Counter(play.tiles)
    if play.kind in apart:
        total.other_plays[play.kind] += 1
    elif play.kind:
        total.lays += 1
        total.later += waited.total()
        total.at_once += len(play.tiles) - waited.total()
    return waited


def _held_back(
    move: int, before: Position, play: Line, seat: int, waiting: Counter[Tile]
) -> KeyTurn | None:
    chance = before.chance
    if chance is None or chance.seat != seat:
        return None
    fewer = len(chance.tiles) - len(play.tiles)
    if fewer <= 0 and not chance.goes_out:
        return None
    # Two lays may exclude each other, so only the difference in size is held back.
    unplayed = without(chance.tiles, play.tiles)
    fresh = without(unplayed, waiting.elements())
    held_back = (*without(unplayed, fresh), *fresh)[:fewer]
    rack = before.hands[seat]
    return KeyTurn(move, rack, len(chance.tiles), chance.goes_out, play.kind, play.tiles, held_back)


def _never_left(turn: KeyTurn, positions: Sequence[Position], seat: int) -> int:
    kept = Counter(turn.held_back)
    for position in positions[turn.move :]:
        kept &= Counter(position.hands[seat])
    return kept.total()


def _distinct(turns: Iterable[KeyTurn]) -> list[KeyTurn]:
    """The weightiest, and among equals the earliest."""
    chosen: list[KeyTurn] = []
    for turn in sorted(turns, key=lambda turn: turn.weight, reverse=True):
        if not any(_repeats(turn, other) for other in chosen):
            chosen.append(turn)
    return chosen[:KEY_TURNS]


def _repeats(turn: KeyTurn, other: KeyTurn) -> bool:
    """Whether half or more of the smaller one's tiles are the other's too."""
    smaller, larger = sorted((turn.held_back, other.held_back), key=len)
    return bool(smaller) and 2 * len(without(smaller, larger)) <= len(smaller)
