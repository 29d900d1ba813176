"""Who sits where in a stage. It is pure: the same arguments give the same seats."""

import random
from collections.abc import Sequence

from lobby.events.seating.groups import group
from lobby.events.seating.pairs import pair
from lobby.events.seating.record import Record, Seating
from lobby.events.seating.rotas import next_in_rota

__all__ = ["Seating", "seat"]


def seat(
    players: Sequence[int], size: int, method: str, past: Sequence[Seating], seed: int
) -> Seating:
    """`players` come best first, and `method` is "mixed" or "swiss"."""
    if method not in {"mixed", "swiss"} or size < 2 or len(set(players)) < len(players):
        raise ValueError("Seating takes distinct players, tables of two or more and a method.")
    if len(players) < 2:
        return Seating((), players[0] if players else None)

    record, dice = Record(past), random.Random(seed)  # noqa: S311 (the seats are no secret)
    by_standing = method == "swiss" and bool(past)
    seating = None if by_standing else next_in_rota(players, size, past)
    if seating is None or not record.allows(seating):
        order = list(players) if by_standing else dice.sample(players, len(players))
        if size == 2:
            seating = pair(order, record, by_standing=by_standing)
        else:
            seating = group(order, size, record, dice, by_standing=by_standing)
        # So that standing does not decide between two who are equally due to start.
        shuffled = (tuple(dice.sample(table, len(table))) for table in seating.tables)
        seating = Seating(tuple(shuffled), seating.bye)
    return Seating(tuple(map(record.fairest_order, seating.tables)), seating.bye)
