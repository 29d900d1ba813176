"""What a lesson asks of a turn. A goal is about what happened, so any move that does it counts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from games.engine.events import Line
from games.engine.tiles import without

Check: TypeAlias = Callable[[Sequence[Line]], bool]


@dataclass(frozen=True)
class Need:
    is_met: Check
    otherwise: str
    """What to tell someone whose turn does not meet it."""


def happens(kind: str, **details: object) -> Check:
    return lambda lines: any(
        line.kind == kind and all(getattr(line, name) == value for name, value in details.items())
        for line in lines
    )


def never(kind: str) -> Check:
    return lambda lines: not happens(kind)(lines)


def plays(tiles: str) -> Check:
    """These are among the tiles that are laid or discarded."""
    return lambda lines: (
        not without(
            tiles.split(), (tile for line in lines if line.plays_tiles for tile in line.tiles)
        )
    )
