"""Runs and groups. A meld is an ordered list, and a joker means what its place says."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from games.engine.refusal import Refusal, gettext_noop
from games.engine.tiles import COLOURS, HIGHEST, JOKER, NUMBER_OF, NUMBERS, Tile, Tiles

Meld: TypeAlias = Tiles

SHORTEST: Final = 3
AFTER_HIGHEST: Final = HIGHEST + 1
"""Where a 1 stands when it follows the 13, as the house rule `high_one` allows."""

_SUITS: Final[dict[str, Tiles]] = {
    colour: tuple(f"{colour}{number}" for number in (*NUMBERS, 1)) for colour in COLOURS
}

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
HIGH_ONE_FAULTS: Final = FAULTS | {
    "run_has_gap": gettext_noop("A run cannot skip a number, or go on after 13 and 1."),
}


def run_start(tiles: Sequence[Tile], *, high_one: bool = False) -> int | None:
    """The first number of the run that `tiles` read as, if they read as one."""
    length = len(tiles)
    if not SHORTEST <= length <= HIGHEST:
        return None
    last_start = HIGHEST - length + 1
    place = 0
    while tiles[place] == JOKER:
        place += 1
        if place == length:
            return last_start  # Ending on a high 1 would never be worth more.
    first = tiles[place]
    if first not in NUMBER_OF:
        return None
    start = NUMBER_OF[first] - place
    if high_one:
        last_start += 1
        if NUMBER_OF.get(tiles[-1]) == 1:
            start = last_start
    if not 1 <= start <= last_start:
        return None
    suit = _SUITS[first[0]]
    for place, tile in enumerate(tiles, start - 1):
        if tile != suit[place] and tile != JOKER:
            return None
    return start


def run_numbers(start: int, length: int) -> list[int]:
    """What each place of a run stands for, and so counts."""
    return [1 if place == AFTER_HIGHEST else place for place in range(start, start + length)]


def group_number(tiles: Sequence[Tile]) -> int | None:
    """The number of the group that `tiles` read as, if they read as one."""
    if not SHORTEST <= len(tiles) <= len(COLOURS):
        return None
    number = None
    for tile in tiles:
        if tile != JOKER:
            own = NUMBER_OF.get(tile)
            if not own or own != (number or own) or tiles.count(tile) > 1:
                return None
            number = own
    return number or HIGHEST


def worth(tiles: Sequence[Tile], *, high_one: bool = False) -> int:
    """The points of the best reading of `tiles` as given, or 0 if they do not read."""
    start = run_start(tiles, high_one=high_one)
    as_run = sum(run_numbers(start, len(tiles))) if start else 0
    return max(as_run, (group_number(tiles) or 0) * len(tiles))


def reads(tiles: Sequence[Tile], *, high_one: bool = False) -> bool:
    return group_number(tiles) is not None or run_start(tiles, high_one=high_one) is not None


def fault(tiles: Sequence[Tile], *, high_one: bool = False) -> str | None:
    """Why no order of `tiles` is a meld, as a key of `FAULTS`; `None` if some order is."""
    faces = [tile for tile in tiles if tile != JOKER]
    if any(tile not in NUMBER_OF for tile in faces):
        return "not_a_meld_tile"
    if reads(tiles, high_one=high_one):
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
        "run_has_gap": not _run_starts(numbers, len(tiles), high_one=high_one),
    }
    return next((code for code, failed in checks.items() if failed), None)


def arrange(tiles: Sequence[Tile], *, high_one: bool = False) -> Meld:
    """The meld as it is stored: as given if it reads, else in the order that is worth most."""
    if reads(tiles, high_one=high_one):
        return tuple(tiles)
    if code := fault(tiles, high_one=high_one):
        raise Refusal(code, (HIGH_ONE_FAULTS if high_one else FAULTS)[code])
    # A group reads in any order, so this is a run. Only 13 tiles can tie: they start at 1.
    by_number = {NUMBER_OF[tile]: tile for tile in tiles if tile != JOKER}
    starts = _run_starts(set(by_number), len(tiles), high_one=high_one)
    numbers = max((run_numbers(start, len(tiles)) for start in starts), key=sum)
    return tuple(by_number.get(number, JOKER) for number in numbers)


def _run_starts(numbers: set[int], length: int, *, high_one: bool) -> list[int]:
    """Where a run of `length` that holds all of `numbers` can start, lowest first."""
    last_start = HIGHEST - length + 1
    lowest, highest = min(numbers, default=HIGHEST), max(numbers, default=1)
    starts = list(range(max(1, highest - length + 1), min(lowest, last_start) + 1))
    if high_one and numbers.issubset(run_numbers(last_start + 1, length)):
        starts.append(last_start + 1)
    return starts


def identity(meld: Meld) -> Meld:
    """Equal for two melds that differ only in the order within a group, under any rules."""
    return tuple(sorted(meld)) if group_number(meld) else meld
