"""What can be done with the tiles of one number.

Everything here is packed into integers, so that four colours' choices combine by addition.

A *situation* has a `LANE` of bits for each colour, and above them the jokers left. A lane is
six counts of two bits: the open runs that need two more tiles, one more and none; the copies
of this number, of the next and of the one after; and, above those, the copies on the rack.

A *step* holds, from the top: the tiles left on the rack, the jokers spent, each colour's lane
(its open runs afterwards, then its tiles in runs, in groups, and its bridges) and a tally.
"""

from functools import cache, lru_cache
from typing import Final

LANE: Final = 14
LANE_MASK: Final = (1 << LANE) - 1
SHIFTS: Final = (0, LANE, 2 * LANE, 3 * LANE)
COPIES, NEXT, AFTER_NEXT, ON_RACK = 6, 8, 10, 12
IN_RUNS, IN_GROUPS, BRIDGES = 6, 8, 10
JOKERS: Final = 4 * LANE
LEFT: Final = JOKERS + 5
OPEN_RUNS: Final = sum(0b111111 << shift for shift in SHIFTS)

# The tally counts colours, three bits for each kind. It decides what the groups cost.
TALLY: Final = 18
TALLY_MASK: Final = (1 << TALLY) - 1
GIVES: Final = (0, 1, 1 << 3)  # By how many tiles the colour gives to groups,
COULD_GIVE_MORE: Final = (1 << 6, 1 << 9, 0)  # while it leaves one on the rack,
COULD_EXTEND: Final = (0, 1 << 12, 1 << 15)  # or while a run of its own could take one.
POINTLESS: Final = 9  # More jokers than there are.


@lru_cache(maxsize=1 << 15)
def steps(situation: int) -> tuple[tuple[int, int, int], ...]:
    """Each step worth trying, cheapest first: (tiles left, the state afterwards, the step)."""
    jokers = situation >> JOKERS
    reds = _choices(situation & LANE_MASK, jokers, 0)
    blues = _choices(situation >> LANE & LANE_MASK, jokers, LANE)
    greens = _choices(situation >> 2 * LANE & LANE_MASK, jokers, 2 * LANE)
    yellows = _choices(situation >> 3 * LANE & LANE_MASK, jokers, 3 * LANE)
    halves = [green + yellow for green in greens for yellow in yellows]
    found = []
    for red in reds:
        for blue in blues:
            for half in halves:
                total = red + blue + half
                step = (total >> TALLY) + _group_cost(total & TALLY_MASK)
                if step >> JOKERS & 31 <= jokers:
                    found.append(step)
    found.sort()
    return tuple(
        [
            (step >> LEFT, step & OPEN_RUNS | jokers - (step >> JOKERS & 31) << JOKERS, step)
            for step in found
        ]
    )


def _jokers_for_groups(singles: int, pairs: int) -> int:
    groups = 2 if pairs else 1 if singles else 0
    return max(0, 3 * groups - singles - 2 * pairs)


@cache
def _group_cost(tally: int) -> int:
    singles, pairs, absent, short, spare_single, spare_pair = (
        tally >> shift & 7 for shift in range(0, TALLY, 3)
    )
    cost = _jokers_for_groups(singles, pairs)
    outdone = (
        (absent and (singles or pairs))
        or (short and pairs)
        or (spare_single and _jokers_for_groups(singles - 1, pairs) <= cost)
        or (spare_pair and _jokers_for_groups(singles + 1, pairs - 1) <= cost)
    )
    return (POINTLESS if outdone else cost) << JOKERS


@cache  # A few thousand lanes exist.
def _choices(lane: int, jokers: int, shift: int) -> tuple[int, ...]:
    return tuple(
        [
            (left << LEFT | spent << JOKERS | after << shift) << TALLY | tally
            for left, spent, after, tally in _colour_choices(lane, jokers > 0)
            if spent <= jokers
        ]
    )


@cache
def _colour_choices(lane: int, any_joker: bool) -> list[tuple[int, int, int, int]]:
    """One colour's choices: (tiles left, jokers spent, its lane in the step, tally).

    A run starts with a real tile, and pays there for the jokers that its next two places need.
    Those may lie beyond 13: `R12 R13 J` is the same tiles as `J R12 R13`.
    """
    need_two, need_one, complete, copies, next_copies, later_copies, on_rack = (
        lane >> shift & 3 for shift in range(0, LANE, 2)
    )
    forced = min(copies, need_two + need_one)
    free = copies - forced
    choices = []
    for to_runs in range(free + 1):
        extended = min(to_runs, complete)
        started = to_runs - extended
        spent = max(0, started - max(0, next_copies - need_two)) + max(0, started - later_copies)
        unfinished = started + need_two
        # Complete runs matter only as far as tiles are coming that could extend them.
        useful = max(0, (max(next_copies, later_copies) if any_joker else next_copies) - unfinished)
        # A bridge is a joker that carries a complete run over a gap.
        bridgeable = min(complete - extended, next_copies - unfinished - need_one - extended)
        could_extend = extended < complete
        for left in range(1 if could_extend else min(on_rack, free - to_runs) + 1):
            to_groups = free - to_runs - left
            tally = GIVES[to_groups]
            tally += COULD_GIVE_MORE[to_groups] if left else 0
            tally += COULD_EXTEND[to_groups] if could_extend else 0
            for bridges in range(1 if to_groups else max(0, bridgeable) + 1):
                runs = started | need_two << 2 | min(useful, need_one + extended + bridges) << 4
                uses = forced + to_runs << IN_RUNS | to_groups << IN_GROUPS | bridges << BRIDGES
                choices.append((left, spent + bridges, runs | uses, tally))
    return choices
