"""What one colour can do with its copies of one number."""

from functools import cache
from typing import Final

from games.engine.solver.packing import (
    BRIDGES,
    COMPLETE,
    IN_GROUPS,
    IN_RUNS,
    JOKERS,
    LANE,
    LEVEL,
    RESERVED,
    STAYING,
    TALLY,
)

# The tally counts colours, three bits for each kind. It decides what the groups cost.
GIVES: Final = (0, 1, 1 << 3, 1 << 6)  # By how many tiles the colour gives to groups,
COULD_GIVE_MORE: Final = (1 << 9, 1 << 12, 1 << 15, 0)  # while it leaves one on the rack,
COULD_EXTEND: Final = (0, 1 << 18, 1 << 21, 1 << 24)  # or while a run of its own could take one.


@cache  # A lane has only 14 bits.
def colour_choices(lane: int, any_joker: bool) -> list[tuple[int, int]]:
    """Each choice as its lane of the step, and what it adds above the lanes.

    Real tiles go first to the runs that need them, then extend a run sooner than start one.
    A run starts with a real tile, and pays there for the jokers that its next two places need.
    Those may lie below 1: `J R1 R2` is the same tiles as `R1 R2 J`.
    """
    need_two, need_one, complete, copies, next_copies, later_copies, on_rack = [
        lane >> shift & 3 for shift in range(0, LANE, 2)
    ]
    forced = min(copies, need_two + need_one)
    free = copies - forced
    choices = []
    for to_runs in range(free + 1):
        extended = min(to_runs, complete)
        started = to_runs - extended
        unfinished = started + need_two
        reserved = max(0, unfinished - next_copies) + max(0, started - later_copies)
        spent = reserved - max(0, need_two - next_copies)
        if spent and not any_joker:
            break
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
            uses = forced + to_runs << IN_RUNS | to_groups << IN_GROUPS | left << STAYING
            above = left << LEVEL | spent << JOKERS | reserved << RESERVED | tally << TALLY
            for bridges in range(max(0, bridgeable) + 1 if any_joker and not to_groups else 1):
                carried = min(useful, need_one + extended + bridges)
                runs = started | need_two << 2 | carried << COMPLETE
                choices.append((runs | uses | bridges << BRIDGES, above + (bridges << JOKERS)))
    return choices
