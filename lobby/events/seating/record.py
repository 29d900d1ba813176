"""A stage's seats, and what the earlier stages add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, permutations


@dataclass(frozen=True)
class Seating:
    tables: tuple[tuple[int, ...], ...]
    """The first at each table starts."""
    bye: int | None = None

    @property
    def players(self) -> list[int]:
        seated = [player for table in self.tables for player in table]
        return seated if self.bye is None else [*seated, self.bye]


class Record:
    def __init__(self, past: Sequence[Seating]) -> None:
        tables = [table for stage in past for table in stage.tables]
        self._meetings = Counter(two for table in tables for two in permutations(table, 2))
        self._chairs = Counter(chair for table in tables for chair in enumerate(table))
        self._byes = Counter(stage.bye for stage in past)
        self._sizes = Counter((player, len(table)) for table in tables for player in table)

    def meetings(self, one: int, other: int) -> int:
        return self._meetings.get((one, other), 0)

    def starts(self, player: int) -> int:
        return self._chairs[0, player]

    def lead_in_starts(self, player: int) -> int:
        """In pairs: how many more times they have gone first than second."""
        return self._chairs[0, player] - self._chairs[1, player]

    def times_at_table_of(self, size: int, player: int) -> int:
        return self._sizes[player, size]

    def due_a_bye(self, players: Sequence[int]) -> list[int]:
        """Nobody has a second until everyone has had one."""
        fewest = min(self._byes[player] for player in players)
        return [player for player in players if self._byes[player] == fewest]

    def allows(self, seating: Seating) -> bool:
        """Whether it repeats no opponent and no bye."""
        return (seating.bye is None or not self._byes[seating.bye]) and not any(
            self.meetings(*two) for table in seating.tables for two in combinations(table, 2)
        )

    def fairest_order(self, table: Sequence[int]) -> tuple[int, ...]:
        """Whoever has started least starts, and the rest take chairs that they have had least."""
        return min(
            permutations(table),
            key=lambda order: (
                self.starts(order[0]),
                sum(self._chairs[chair] for chair in enumerate(order)),
            ),
        )
