"""How long a club night's stages take to seat, and how fair the seats are.

python -m benchmarks.seating
"""

import random
import time
from collections import Counter
from itertools import combinations, product
from typing import Final

from lobby.events.seating import Seating, seat

FIELDS: Final = ((128, 9), (127, 9), (40, 5), (16, 3), (12, 3))
"""Players and stages."""
NIGHTS: Final = 5


def night(count: int, stages: int, size: int, method: str, seed: int) -> tuple[float, int, int]:
    """The slowest stage, the repeated meetings, and the gap between most and fewest starts."""
    dice, players = random.Random(seed), list(range(count))  # noqa: S311
    past: list[Seating] = []
    wins: Counter[int] = Counter()
    slowest = 0.0
    for _ in range(stages):
        players.sort(key=lambda player: (-wins[player], dice.random()))
        began = time.process_time()
        past.append(seat(players, size, method, past, dice.getrandbits(32)))
        slowest = max(slowest, time.process_time() - began)
        wins.update(dice.choice(table) for table in past[-1].tables)
    tables = [table for stage in past for table in stage.tables]
    meetings = [two for table in tables for two in combinations(sorted(table), 2)]
    starts = [sum(table[0] == player for table in tables) for player in players]
    return slowest, len(meetings) - len(set(meetings)), max(starts) - min(starts)


def main() -> None:
    """The first row's time includes importing networkx, as a server's first pairing does."""
    print("| Players | Stages | Table | Seating | Slowest stage | Repeats | Gap in starts |")
    print("| --- " * 7 + "|")
    for (count, stages), size, method in product(FIELDS, (2, 3, 4), ("mixed", "swiss")):
        nights = [night(count, stages, size, method, seed) for seed in range(NIGHTS)]
        slowest, repeats, gap = map(max, zip(*nights, strict=True))
        cells = (count, stages, size, method, f"{1000 * slowest:.0f} ms", repeats, gap)
        print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
