"""Ordering the new table so that a person can see what changed."""

from games.engine.melds import Meld, group_number, run_start
from games.engine.table import Table


def lay_out(before: Table, melds: list[Meld]) -> Table:
    """Each old meld's place goes to itself or to the meld most like it. New melds come last."""
    places: list[Meld] = [()] * len(before)
    changed = list(melds)
    for place, old in enumerate(before):
        if old in changed:
            changed.remove(old)
            places[place] = old
    changed_faces = list(enumerate(map(set, changed)))
    likeness = [
        (-len(faces.intersection(old)), place, index)
        for place, old in enumerate(before)
        if not places[place]
        for index, faces in changed_faces
        if not faces.isdisjoint(old)
    ]
    for _, place, index in sorted(likeness):
        if changed[index] and not places[place]:
            old, meld = before[place], changed[index]
            places[place], changed[index] = _in_old_order(meld, old), ()
    # A meld that is gone leaves a gap, which would shift the untouched ones after it.
    rest = [meld for meld in changed if meld]
    filled = [meld or (rest.pop(0) if rest else ()) for meld in places]
    return tuple(meld for meld in filled + rest if meld)


def _in_old_order(meld: Meld, old: Meld) -> Meld:
    """A group reads in any order, so the tiles that it had stay where they were."""
    if not group_number(meld) or run_start(meld):
        return meld
    added, stayed = list(meld), []
    for tile in reversed(old):
        if tile in added:
            added.remove(tile)
            stayed.append(tile)
    return (*reversed(stayed), *added)
