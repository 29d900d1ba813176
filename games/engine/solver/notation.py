"""Tiles as people and other solvers write them: `b4`, `4B`, `blue 4`, `k13`, `joker`."""

import re
import reprlib
import unicodedata
from collections.abc import Mapping
from typing import Any, Final

from games.engine.tiles import COLOURS, JOKER, NUMBER_OF, Tile, Tiles

OWN_COLOURS: Final = {
    **dict.fromkeys(("r", "red"), "R"),
    **dict.fromkeys(("b", "blu", "blue"), "B"),
    **dict.fromkeys(("g", "grn", "green"), "G"),
    **dict.fromkeys(("y", "yel", "yellow"), "Y"),
}
OTHER_COLOURS: Final = {
    **dict.fromkeys(("k", "bk", "blk", "black"), ("black", "G")),
    **dict.fromkeys(("o", "org", "orange"), ("orange", "Y")),
}
"""The colours of other sets, and the one that each stands in for."""

LONGEST_TEXT: Final = 2000

# Tiles as the answers write them need no parsing.
_PLAIN: Final = {tile: tile for tile in (*NUMBER_OF, JOKER)}
_JOKER: Final = r"(?:joker|jkr|jok|jk|j|wild[ ]?card|wild|\*|\U0001f0cf)"
_LONE_JOKER: Final = re.compile(
    rf"{_JOKER}|(?:joker|wild)[ _-]?[0-4]|j0|(?:red|black)[ _-]?joker|joker[ _-]?(?:red|black)"
)
_TILE: Final = re.compile(
    rf"""[\s,]*+(?:
        (?P<joker>{_JOKER})(?![a-z0-9])
      | (?P<colour>[a-z]++)[ _:.-]?(?P<number>[0-9]{{1,2}}+)(?![0-9])
      | (?P<number_first>[0-9]{{1,2}}+)(?:[ ]of[ ]|[ _:.-])?(?P<colour_last>[a-z]++)
    )[\s,]*+""",
    re.VERBOSE,
)


class BadPosition(ValueError):
    """The message says what is wrong."""


def read_colour_names(text: str) -> dict[str, str]:
    """From `b=G,u=B`: which of the four colours each name stands for."""
    names = {}
    for pair in text.lower().split(","):
        name, _, colour = (part.strip() for part in pair.partition("="))
        if not re.fullmatch("[a-z]+", name) or colour not in OWN_COLOURS:
            raise ValueError(f"{pair!r} is not a name, = and one of R, B, G or Y, as in k=G,o=Y.")
        names[name] = OWN_COLOURS[colour]
    return names


class TileReader:
    """Reads one position's tiles, and remembers their colours' names to see that they agree."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self._given = given
        self._names: set[str] = set()
        self._plain: list[Tile] = []

    def tiles(self, written: Any) -> Tiles:
        """From a list of tiles, or from one text that holds them."""
        if isinstance(written, list) and not self._given:
            try:
                tiles = tuple(map(_PLAIN.__getitem__, written))
            except (KeyError, TypeError):
                pass
            else:
                self._plain += tiles
                return tiles
        parts = written if isinstance(written, list) and not _is_pair(written) else [written]
        return tuple(tile for part in parts for tile in self._tiles_in(part))

    def stand_ins(self) -> dict[str, str]:
        """Which colour stands for black or orange. Refuses if the names could be read two ways."""
        if not self._names:
            return {}
        self._names.update(tile[0].lower() for tile in self._plain if tile != JOKER)
        names = self._names - self._given.keys()
        own = {OWN_COLOURS[name] for name in names & OWN_COLOURS.keys()}
        taken = own | {self._given[name] for name in self._names - names}
        others = dict(sorted(OTHER_COLOURS[name] for name in names & OTHER_COLOURS.keys()))
        if {"b", "black"} <= names:
            raise BadPosition(
                "Beside 'black', 'b' could be black or blue. "
                "Write it out, or say which: --colours b=B or --colours b=G,black=G."
            )
        for other, colour in others.items():
            if colour in taken:
                raise BadPosition(
                    f"There are both {other} tiles and {colour} tiles, which may or may not be one "
                    f"colour. Say which of {', '.join(COLOURS)} each name is, as in "
                    "--colours k=G,o=Y."
                )
        return others

    def _tiles_in(self, written: Any) -> list[Tile]:
        text = unicodedata.normalize("NFKC", _as_text(written)).lower().strip()
        if _LONE_JOKER.fullmatch(text):
            return [JOKER]
        tiles, place = [], 0
        while place < len(text):
            found = _TILE.match(text, place)
            if not found:
                raise _unknown(text[place:] if place else written)
            tiles.append(JOKER if found["joker"] else self._numbered(found, written))
            place = found.end()
        return tiles

    def _numbered(self, found: re.Match[str], written: Any) -> Tile:
        name = found["colour"] or found["colour_last"]
        shown = written if found[0] == found.string else found[0].strip(" ,")
        colour = self._given.get(name) or OWN_COLOURS.get(name)
        if not colour and name in OTHER_COLOURS:
            colour = OTHER_COLOURS[name][1]
        if not colour:
            raise _unknown(shown, f" If {name!r} is a colour, say which, as in --colours {name}=B.")
        tile = f"{colour}{int(found['number'] or found['number_first'])}"
        if tile not in NUMBER_OF:
            raise _unknown(shown)
        self._names.add(name)
        return tile


def _is_pair(written: Any) -> bool:
    return isinstance(written, list) and {*map(type, written)} == {str, int} and len(written) == 2


def _as_text(written: Any) -> str:
    if isinstance(written, str) and len(written) <= LONGEST_TEXT:
        return written
    if _is_pair(written) and not any(re.search("[0-9]", p) for p in written if isinstance(p, str)):
        return "{} {}".format(*written)
    if isinstance(written, dict):
        fields = {re.sub("[ _-]", "", key.lower()): value for key, value in written.items()}
        colours = [fields[key] for key in ("colour", "color", "suit") if key in fields]
        numbers = [fields[key] for key in ("number", "value", "rank", "num") if key in fields]
        named = [str(value).lower() for value in (*colours, *numbers, fields.get("type"))]
        if fields.get("joker") or fields.get("isjoker") or "joker" in named:
            return JOKER
        if len(colours) == len(numbers) == 1:
            return f"{colours[0]} {str(numbers[0]).removesuffix('.0')}"
    raise _unknown(written)


def _unknown(written: Any, advice: str = "") -> BadPosition:
    return BadPosition(
        f"Unknown tile {reprlib.repr(written)}. Tiles are R, B, G or Y with 1 to 13, or J.{advice}"
    )
