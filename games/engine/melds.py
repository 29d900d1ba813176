"""Runs and groups. A meld is an ordered list, and a joker means what its place says."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from games.engine.refusal import Refusal, gettext_noop
from games.engine.tiles import COLOURS, HIGHEST, JOKER, NUMBER_OF, Tile, Tiles

Meld: TypeAlias = Tiles

SHORTEST: Final = 3

FAULTS: Final = {
    "not_a_meld_tile": gettext_noop("Only numbers and jokers go into melds."),
    "meld_too_short": gettext_noop("A meld needs at least 3 tiles."),
    "group_repeats_colour": gettext_noop("A group cannot have the same colour twice."),
    "group_too_long": gettext_noop("A group has at most 4 tiles."),
    "meld_mixed": gettext_noop("A meld is all one colour or all one number."),
    "run_repeats_number": gettext_noop("A run cannot have the same number twice."),
    "run_too_long": gettext_noop("A run has at most 13 tiles."),
    "run_has_gap": gettext_noop("A run cannot skip a number, or go on from 13 to 1."),
}


def run_start(tiles: Sequence[Tile]) -> int | None:
    """The first number of the run that `tiles` read as, if they read as one."""
    if not SHORTEST <= len(tiles) <= HIGHEST:
        return None
    placed = [(place, tile) for place, tile in enumerate(tiles) if tile != JOKER]
    if any(tile not in NUMBER_OF for _, tile in placed):
        return None
    last_start = HIGHEST - len(tiles) + 1
    if not placed:
        return last_start
    lines = {(tile[0], NUMBER_OF[tile] - place) for place, tile in placed}
    _, start = lines.pop()
    return start if not lines and 1 <= start <= last_start else None


def group_number(tiles: Sequence[Tile]) -> int | None:
    """The number of the group that `tiles` read as, if they read as one."""
    if not SHORTEST <= len(tiles) <= len(COLOURS):
        return None
    faces = [tile for tile in tiles if tile != JOKER]
    if not faces:
        return HIGHEST
    numbers = {NUMBER_OF.get(tile) for tile in faces}
    return numbers.pop() if len(numbers) == 1 and len(set(faces)) == len(faces) else None


def worth(tiles: Sequence[Tile]) -> int:
    """The points of the best reading of `tiles` as given, or 0 if they do not read."""
    start = run_start(tiles)
    as_run = sum(range(start, start + len(tiles))) if start else 0
    return max(as_run, (group_number(tiles) or 0) * len(tiles))


def reads(tiles: Sequence[Tile]) -> bool:
    return run_start(tiles) is not None or group_number(tiles) is not None


def fault(tiles: Sequence[Tile]) -> str | None:
    """Why no order of `tiles` is a meld, as a key of `FAULTS`; `None` if some order is."""
    faces = [tile for tile in tiles if tile != JOKER]
    if any(tile not in NUMBER_OF for tile in faces):
        return "not_a_meld_tile"
    if reads(tiles):
        return None
    numbers = {NUMBER_OF[tile] for tile in faces}
    repeats = len(set(faces)) < len(faces)
    mixed_colours = len({tile[0] for tile in faces}) > 1
    checks = {
        "meld_mixed": mixed_colours and len(numbers) > 1,
        "group_repeats_colour": repeats and len(numbers) == 1,
        "run_repeats_number": repeats,
        "meld_too_short": len(tiles) < SHORTEST,
        "group_too_long": mixed_colours,
        "run_too_long": len(tiles) > HIGHEST,
        "run_has_gap": bool(numbers) and max(numbers) - min(numbers) >= len(tiles),
    }
    return next((code for code, failed in checks.items() if failed), None)


def arrange(tiles: Sequence[Tile]) -> Meld:
    """The meld as it is stored: as given if it reads, else in the order that is worth most."""
    if reads(tiles):
        return tuple(tiles)
    if code := fault(tiles):
        raise Refusal(code, FAULTS[code])
    # A group reads in any order, so this is a run; it is worth most when it starts highest.
    by_number = {NUMBER_OF[tile]: tile for tile in tiles if tile != JOKER}
    start = min(*by_number, HIGHEST - len(tiles) + 1)
    return tuple(by_number.get(number, JOKER) for number in range(start, start + len(tiles)))


def identity(meld: Meld) -> Meld:
    """Equal for two melds that differ only in the order within a group."""
    return tuple(sorted(meld)) if group_number(meld) else meld
