"""Rumbaroo's positions and moves, written shortly."""

from games.engine.lessons.lesson import OPPONENT, Written, melds


def position(
    hands: str, top: str, table: str = "", pool: str = "G1 Y12 G5 Y4 G11 Y2 G3 Y10", **rest: object
) -> Written:
    return {
        "seed": "00" * 32,
        "hands": melds(hands),
        "pouches": [None, None],
        "skips": [0, 0],
        "pool": pool.split(),
        "pile": [top],
        "pile_by": OPPONENT,
        "colour": top[0],
        "table": melds(table),
        "turn": 0,
        **rest,
    }


def discard(tile: str, **choices: object) -> Written:
    return {"do": "discard", "tile": tile, **choices}
