"""Positions written as JSON, one a line, and checked before the solver sees them."""

import json
from collections import Counter
from typing import Any, Final

import msgspec

from games.engine.melds import FAULTS, arrange, fault
from games.engine.table import Table, tiles_on
from games.engine.tiles import JOKER, NUMBER_OF, Tiles

MOST_JOKERS: Final = 4
COPIES: Final = 2


class BadPosition(ValueError):
    """The message says what is wrong."""


class Position(msgspec.Struct, frozen=True):
    id: str | int
    table: Table
    rack: Tiles
    opened: bool


def read_position(line: str) -> Position:
    try:
        position = msgspec.convert(_parse(line), Position)
    except msgspec.ValidationError as error:
        raise BadPosition(str(error)) from None
    for tile, count in Counter(tiles_on(position.table) + position.rack).items():
        if tile != JOKER and tile not in NUMBER_OF:
            raise BadPosition(f"Unknown tile {tile!r}. Tiles are R, B, G or Y with 1 to 13, or J.")
        most = MOST_JOKERS if tile == JOKER else COPIES
        if count > most:
            raise BadPosition(f"{count} copies of {tile}; there are only {most}.")
    for meld in position.table:
        if code := fault(meld):
            raise BadPosition(f"Invalid meld [{' '.join(meld)}]. {FAULTS[code]}")
    return msgspec.structs.replace(position, table=tuple(map(arrange, position.table)))


def _parse(line: str) -> Any:
    try:
        return json.loads(line)
    except json.JSONDecodeError as error:
        raise BadPosition(f"Not JSON, at column {error.colno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise BadPosition("The JSON is nested too deeply, or has too long a number.") from None
