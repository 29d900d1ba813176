"""Finding places for the jokers that no tile needed."""

from itertools import combinations

from games.engine.melds import SHORTEST, Meld, arrange, fault, run_start
from games.engine.tiles import COLOURS, JOKER, without


def house(
    spare: int, rebuilt: list[Meld], kept: list[Meld], *, high_one: bool = False
) -> list[Meld] | None:
    """All the melds with `spare` jokers added, to `rebuilt` ones if possible; `None` if no room."""
    melds = rebuilt + kept
    if spare >= SHORTEST:
        return [*melds, (JOKER,) * spare]
    for place, meld in enumerate(melds):
        if spare and (grown := _with_jokers(meld, spare, high_one)):
            return [*melds[:place], *grown, *melds[place + 1 :]]
        if spare > 1 and (grown := _with_jokers(meld, 1, high_one)):
            melds[place] = grown[0]
            spare -= 1
    if spare == 1:
        return _between_full_groups(melds, high_one)
    return None if spare else melds


def _between_full_groups(melds: list[Meld], high_one: bool) -> list[Meld] | None:
    """Two groups of four can each spare a tile, to make a new meld with one joker."""
    full = [meld for meld in melds if len(meld) == len(COLOURS)]
    for one, other in combinations(full, 2):
        for tile in other:
            if not fault(new := (one[0], tile, JOKER), high_one=high_one):
                rest = list(melds)
                rest.remove(one)
                rest.remove(other)
                return [*rest, one[1:], without(other, [tile]), _ordered(new)]
    return None


def _with_jokers(meld: Meld, count: int, high_one: bool) -> list[Meld]:
    """One or two melds that hold `meld` and one or two more jokers, or none."""
    jokers = (JOKER,) * count
    if not fault(meld + jokers, high_one=high_one):
        return [_ordered(meld + jokers)]
    if run_start(meld, high_one=high_one):
        # Too long for one run.
        return [arrange(meld[:SHORTEST] + jokers), meld[SHORTEST:]]
    if len(meld) + count == 2 * SHORTEST:
        return [meld[:SHORTEST], arrange(meld[SHORTEST:] + jokers)]
    return []


def _ordered(tiles: Meld) -> Meld:
    """A run goes past 13 only if it must, since a joker counts least there."""
    return arrange(tiles, high_one=bool(fault(tiles)))
