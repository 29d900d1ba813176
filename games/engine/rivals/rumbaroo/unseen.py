"""The tiles that Expert cannot see, and the draws that it samples from them."""

import random
from collections import Counter, defaultdict

from games.engine.rivals.rumbaroo.faces import BIT, completing, faces_of, faces_on, partnering
from games.engine.rivals.rumbaroo.position import Position
from games.engine.rumbaroo.tiles import WILD, matches
from games.engine.tiles import Tile, Tiles


class Unseen:
    """Buried discards are among them, since a rival remembers nothing."""

    def __init__(self, bag: Tiles, in_sight: Tiles, dice: random.Random) -> None:
        self.bag_size = len(bag)
        copies = Counter(bag)
        copies.subtract(in_sight)
        self._copies = +copies
        self._total = max(self._copies.total(), 1)
        self._once = faces_of(self._copies)
        self._twice = faces_of(tile for tile, count in self._copies.items() if count > 1)
        self._dice = dice

    def share(self, faces: int) -> float:
        """The chance that an unseen tile is one of `faces`."""
        return ((faces & self._once).bit_count() + (faces & self._twice).bit_count()) / self._total

    def draws(self, position: Position) -> list[tuple[float, Tile]]:
        """One sampled tile of each kind, with the kind's chance, so no lucky draw is missed."""
        stuck, placed = faces_of(position.hand.stuck), faces_on(position.hand.laid_out)
        uses = (completing(stuck), completing(stuck | placed), partnering(stuck))
        kinds: defaultdict[tuple[int | str, bool], list[Tile]] = defaultdict(list)
        for tile, count in self._copies.items():
            use: int | str = WILD if tile == WILD else "action"
            if bit := BIT.get(tile):
                use = 0 if bit & uses[0] else 1 if bit & uses[1] else 2 if bit & uses[2] else 3
            kinds[use, matches(tile, position.top, position.colour)] += [tile] * count
        return [(len(kind) / self._total, self._dice.choice(kind)) for kind in kinds.values()]
