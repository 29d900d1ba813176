"""Ordering the new table so that a person can see what changed."""

from games.engine.melds import Meld
from games.engine.table import Table


def lay_out(before: Table, melds: list[Meld]) -> Table:
    """Each old meld's place goes to itself or to the meld most like it. New melds come last."""
    places: list[Meld] = [()] * len(before)
    changed = list(melds)
    for place, old in enumerate(before):
        if old in changed:
            changed.remove(old)
            places[place] = old
    likeness = sorted(
        (-shared, place, index)
        for place, old in enumerate(before)
        if not places[place]
        for index, meld in enumerate(changed)
        if (shared := len(set(old).intersection(meld)))
    )
    for _, place, index in likeness:
        if changed[index] and not places[place]:
            places[place], changed[index] = changed[index], ()
    # A meld that is gone leaves a gap, which would shift the untouched ones after it.
    rest = [meld for meld in changed if meld]
    filled = [meld or (rest.pop(0) if rest else ()) for meld in places]
    return tuple(meld for meld in filled + rest if meld)
