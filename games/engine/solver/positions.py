"""Positions as people and other solvers write them, checked before the solver sees them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

import msgspec

from games.engine.house_rules import read_choices
from games.engine.melds import Meld, arrange, fault
from games.engine.refusal import Refusal
from games.engine.solver.best import best_lay
from games.engine.solver.loose_json import values_in
from games.engine.solver.notation import BadPosition, TileReader
from games.engine.table import Table, tiles_on
from games.engine.tile_rummy_rules import HOUSE_RULES, STANDARD, Rules
from games.engine.tiles import JOKER, Tiles

__all__ = ["EXAMPLE", "BadPosition", "Entry", "Habits", "Position", "read_all", "read_position"]

MOST_JOKERS: Final = 4
COPIES: Final = 2
LARGE_BAG_COPIES: Final = 3
EXAMPLE: Final = '{"id": "a", "table": [["R1", "R2", "R3"]], "rack": ["R4", "J"], "opened": true}'
KEYS: Final = {
    "id": {"id"},
    "table": {"table", "board", "melds", "sets"},
    "rack": {"rack", "hand"},
    "opened": {"opened", "hasopened", "isopened", "melded", "hasmelded"},
    "rules": {"rules", "houserules"},
}
_SEPARATORS: Final = str.maketrans("", "", " _-")
TRUTHS: Final = {"true": True, "1": True, "1.0": True, "false": False, "0": False, "0.0": False}


class Position(msgspec.Struct, frozen=True):
    id: str | int
    table: Table
    rack: Tiles
    opened: bool
    rules: Rules = STANDARD


@dataclass(frozen=True)
class Habits:
    """What a file's writer has said about the things that the file leaves open."""

    colours: Mapping[str, str] = field(default_factory=dict)
    opened: bool | None = None


@dataclass(frozen=True)
class Entry:
    """One position of a file, or why it is none."""

    where: str
    position: Position | None = None
    fault: str = ""
    stand_ins: Mapping[str, str] = field(default_factory=dict)


def read_position(line: str) -> Position:
    entries = list(read_all(line, Habits()))
    if len(entries) != 1:
        raise BadPosition(f"Expected one position, and found {len(entries)}.")
    if entries[0].position is None:
        raise BadPosition(entries[0].fault)
    return entries[0].position


def read_all(text: str, habits: Habits) -> Iterator[Entry]:
    count = 0
    for value in values_in(text):
        where = f"Line {value.line}"
        listed = _listed(value.data)
        for place, data in enumerate(listed or [value.data], 1):
            count += 1
            here = f"{where}, position {place}" if listed else where
            reader = TileReader(habits.colours)
            try:
                if value.fault:
                    raise BadPosition(value.fault)
                position = _position(data, count, reader, habits)
            except BadPosition as error:
                yield Entry(here, fault=str(error))
            else:
                yield Entry(here, position, stand_ins=reader.stand_ins())


def _listed(data: Any) -> list[Any]:
    """The positions of a list, which may be wrapped as `{"positions": [...]}`."""
    if isinstance(data, dict) and "rack" not in data:
        data = data.get("positions")
    is_list = isinstance(data, list) and any(isinstance(item, dict) for item in data)
    return data if is_list else []


def _position(data: Any, count: int, reader: TileReader, habits: Habits) -> Position:
    if not isinstance(data, dict):
        raise BadPosition("Expected `object`, with a table and a rack, or a list of them.")
    fields = _fields(data)
    for key in ("rack", "table"):
        if key not in fields:
            raise BadPosition(f"Object missing required field `{key}`. If it is empty, write [].")
    rack = () if fields["rack"] is None else reader.tiles(fields["rack"])
    table = _melds(fields["table"], reader)
    reader.stand_ins()
    rules = _rules(fields.get("rules"))
    _count_copies(tiles_on(table) + rack, any_bag=fields.get("rules") is not None)
    # Without an opening, everyone has opened.
    opened = _opened(fields.get("opened", None if rules.opening else True), habits, rules)
    return Position(_id(fields.get("id"), count), _arranged(table, rules), rack, opened, rules)


def _rules(written: Any) -> Rules:
    if written is None:
        return STANDARD
    try:
        return msgspec.convert(read_choices(HOUSE_RULES, written), Rules)
    except Refusal as refusal:
        names = ", ".join(rule.name for rule in HOUSE_RULES)
        advice = "" if "choices" in refusal.params else f" The rules are {names}."
        raise BadPosition(refusal.reason + advice) from None


def _count_copies(tiles: Tiles, *, any_bag: bool) -> None:
    """A third copy is a slip, unless the position shows by its `rules` that it may be meant."""
    for tile, copies in Counter(tiles).items():
        if copies <= COPIES:
            continue
        most = MOST_JOKERS if tile == JOKER else LARGE_BAG_COPIES if any_bag else COPIES
        if copies > most:
            advice = ' For five or six players, add "rules": {}.' * (copies == LARGE_BAG_COPIES)
            raise BadPosition(f"{copies} copies of {tile}; there are only {most}.{advice}")


def _fields(data: dict[str, Any]) -> dict[str, Any]:
    spellings = {name: name.lower().translate(_SEPARATORS) for name in data if name not in KEYS}
    fields = {}
    for key, names in KEYS.items():
        if key in data:
            fields[key] = data[key]
        elif found := [name for name, plain in spellings.items() if plain in names]:
            if len(found) > 1:
                raise BadPosition(f"Both `{found[0]}` and `{found[1]}` could be `{key}`. Keep one.")
            fields[key] = data[found[0]]
    return fields


def _id(written: Any, count: int) -> str | int:
    if written is None:
        return count
    if isinstance(written, float) and written.is_integer():
        return int(written)
    if isinstance(written, bool) or not isinstance(written, str | int):
        raise BadPosition("Expected text or a whole number at `$.id`.")
    return written


def _opened(written: Any, habits: Habits, rules: Rules) -> bool:
    if written is None:
        if habits.opened is None:
            raise BadPosition(
                "Object missing required field `opened`, which changes the answer: has the player "
                f"laid their first {rules.opening} points? "
                "Add it, or pass --has-opened or --no-has-opened."
            )
        return habits.opened
    truth = None if isinstance(written, list | dict) else TRUTHS.get(str(written).strip().lower())
    if truth is None:
        raise BadPosition("Expected true or false at `$.opened`.")
    return truth


def _melds(written: Any, reader: TileReader) -> Table:
    if isinstance(written, str):
        written = re.split(r"[;|/\n]", written)
    if not isinstance(written, list | None):
        raise BadPosition("Expected a list of melds at `$.table`.")
    parts = [part.get("tiles", part) if isinstance(part, dict) else part for part in written or ()]
    return tuple(filter(None, map(reader.tiles, parts)))


def _arranged(table: Table, rules: Rules) -> Table:
    if len(table) > 1 and all(len(meld) == 1 for meld in table):
        return _from_loose_tiles(tiles_on(table), rules)
    return tuple(_meld(tiles, rules) for tiles in table)


def _meld(tiles: Tiles, rules: Rules) -> Meld:
    try:
        return arrange(tiles, high_one=rules.high_one)
    except Refusal as refusal:
        raise BadPosition(f"Invalid meld [{' '.join(tiles)}]. {refusal.reason}") from None


def _from_loose_tiles(tiles: Tiles, rules: Rules) -> Table:
    """Some solvers list only the table's tiles. How they lie does not change what can be laid."""
    if not fault(tiles, high_one=rules.high_one):
        return (_meld(tiles, rules),)
    melded = best_lay((), tiles, high_one=rules.high_one, effort=None)
    if len(melded.laid) < len(tiles):
        raise BadPosition(f"The table's tiles [{' '.join(tiles)}] cannot all be put into melds.")
    return melded.table
