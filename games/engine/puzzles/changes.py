"""How many melds must change for a whole rack to go down, found exactly.

The rack starts loose. Each step puts one loose tile into a meld, and breaks up a meld of the table
for every partner that is not loose already. A position has at most two of a tile, and one joker.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Final

from games.engine.melds import SHORTEST, Meld
from games.engine.solver.effort import Effort
from games.engine.table import Table, disturbed, tiles_on
from games.engine.tiles import COLOURS, HIGHEST, JOKER, NUMBER_OF, NUMBERS, Tile, Tiles

# Two bits count each face, so that tiles come and go by addition.
ONE: Final = {tile: 1 << 2 * place for place, tile in enumerate((*NUMBER_OF, JOKER))}
ONE_OF_EACH: Final = sum(ONE.values())

# A unit of effort is about a microsecond, as it is in the solver.
SETTING_UP: Final = 50
A_TILE: Final = 3
LOOKS_A_UNIT: Final = 10


def _packed(tiles: Iterable[Tile]) -> int:
    return sum(map(ONE.__getitem__, tiles))


def _faces(packed: int) -> int:
    return (packed | packed >> 1) & ONE_OF_EACH


def _short_melds() -> Iterator[Meld]:
    """Any longer run can be cut into these."""
    for length in range(SHORTEST, 2 * SHORTEST):
        for colour in COLOURS:
            for start in range(1, HIGHEST - length + 2):
                yield tuple(f"{colour}{number}" for number in range(start, start + length))
        for colours in combinations(COLOURS, length):
            yield from (tuple(f"{colour}{number}" for colour in colours) for number in NUMBERS)


PLAIN: Final = {_packed(meld): meld for meld in _short_melds()}
MELDS: Final = PLAIN | {
    packed - ONE[tile] + ONE[JOKER]: (*meld[:place], JOKER, *meld[place + 1 :])
    for packed, meld in PLAIN.items()
    for place, tile in enumerate(meld)
}
HOMES: Final = {face: [meld for meld in MELDS if meld & face] for face in ONE.values()}


def melds_changed(before: Table, after: Table) -> int:
    """How many melds of `before` no longer stand as they were. One that has grown has changed."""
    return len(disturbed(before, after))


def tidiest_lay(table: Table, rack: Tiles, most: int, effort: Effort) -> Table | None:
    """The table with all of `rack` on it and the fewest melds changed, if that is `most` or fewer.

    Raises `OutOfEffort`.
    """
    search = _Search(table, rack, most, effort)
    search.place(_packed(rack), _packed(tiles_on(table)), 0, ())
    if search.best is None:
        return None
    broken, made = search.best
    kept = (meld for place, meld in enumerate(table) if not broken >> place & 1)
    return (*kept, *(MELDS[meld] for meld in made))


class _Search:
    def __init__(self, table: Table, rack: Tiles, most: int, effort: Effort) -> None:
        self.best: tuple[int, tuple[int, ...]] | None = None
        self._most, self._effort = most, effort
        self._seen: set[tuple[int, int]] = set()
        self._absent = ~_faces(_packed((*tiles_on(table), *rack)))
        self._homes: dict[int, list[int]] = {}
        self._holders: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for place, meld in enumerate(table):
            holder = (1 << place, _packed(meld))
            for tile in meld:
                self._holders[ONE[tile]].append(holder)
        effort.spend(SETTING_UP)

    def place(self, loose: int, standing: int, broken: int, made: tuple[int, ...]) -> None:
        """`broken` has a bit for each meld that has been broken up; `standing` is the others."""
        if broken.bit_count() > self._most or (loose, broken) in self._seen:
            return
        if not loose:
            self.best, self._most = (broken, made), broken.bit_count() - 1
            return
        self._seen.add((loose, broken))
        within_reach = loose + standing if broken.bit_count() < self._most else loose
        for meld in self._fewest_homes(_faces(loose), ~_faces(within_reach)):
            self._gather(meld, loose, standing, broken, made)

    def _fewest_homes(self, faces: int, out_of_reach: int) -> list[int]:
        """The melds open to the loose tile that has the least choice."""
        choices: list[list[int]] = []
        while faces:
            face = faces & -faces
            faces -= face
            if face not in self._homes:
                self._homes[face] = [meld for meld in HOMES[face] if not meld & self._absent]
                self._effort.spend(len(HOMES[face]) // LOOKS_A_UNIT)
            homes = self._homes[face]
            choices.append([meld for meld in homes if not meld & out_of_reach])
            self._effort.spend(A_TILE + len(homes) // LOOKS_A_UNIT)
            if len(choices[-1]) <= 1:
                break
        return min(choices, key=len)

    def _gather(
        self, meld: int, loose: int, standing: int, broken: int, made: tuple[int, ...]
    ) -> None:
        missing = meld & ~(loose | loose >> 1)
        if not missing:
            self.place(loose - meld, standing, broken, (*made, meld))
        elif broken.bit_count() < self._most:
            self._effort.spent += 1
            for bit, tiles in self._holders[missing & -missing]:
                if not bit & broken:
                    self._gather(meld, loose + tiles, standing - tiles, broken | bit, made)
