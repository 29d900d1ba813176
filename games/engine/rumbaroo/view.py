"""What one seat sees of a round, with the choices that it has."""

from msgspec import Struct

from games.engine.rumbaroo.spots import after_steal, after_swipe, spots_of
from games.engine.rumbaroo.state import Spot, State
from games.engine.rumbaroo.tiles import WILD, action_of
from games.engine.rumbaroo.turns import may_discard, open_moves
from games.engine.table import Table
from games.engine.tiles import Tile, Tiles


class SwipeChoice(Struct, frozen=True):
    tile: Tile
    at: Spot


class View(Struct, frozen=True):
    hand: Tiles
    pouch: Tile | None
    counts: tuple[int, ...]
    pouched: tuple[bool, ...]
    table: Table
    pool: int
    pile: int
    top: Tile
    top_by: int | None
    colour: str
    direction: int
    skips: tuple[int, ...]
    croc: int
    turn: int
    called: bool
    mob: bool
    picked: Tile | None
    drawn: Tile | None
    choices: tuple[str, ...]
    discards: Tiles
    swipes: tuple[SwipeChoice, ...]
    steals: tuple[Spot, ...]


def build_view(state: State, seat: int | None, *, may_act: bool) -> View:
    table = state.table
    held = () if seat is None else tuple(dict.fromkeys(state.held(seat)))
    kinds = open_moves(state)[1] if may_act else ()
    discards = tuple(tile for tile in held if "discard" in kinds and may_discard(state, tile))
    wilds = [
        (index, place)
        for index, meld in enumerate(table)
        if "swipe" in kinds and WILD in meld
        for place, tile in enumerate(meld)
        if tile == WILD
    ]
    swipes = tuple(
        SwipeChoice(tile, spot) for spot in wilds for tile in held if after_swipe(table, tile, spot)
    )
    has_dingo = any(action_of(tile) == "dingo" for tile in discards)
    impossible = {"discard": not discards, "swipe": not swipes}
    return View(
        hand=() if seat is None else state.hands[seat],
        pouch=None if seat is None else state.pouches[seat],
        counts=tuple(len(state.held(other)) for other in range(len(state.hands))),
        pouched=tuple(tile is not None for tile in state.pouches),
        table=table,
        pool=len(state.pool),
        pile=len(state.pile),
        top=state.pile[-1],
        top_by=state.pile_by,
        colour=state.colour,
        direction=state.direction,
        skips=state.skips,
        croc=state.croc,
        turn=state.turn,
        called=state.called,
        mob=state.mob is not None,
        picked=state.mob[seat] if state.mob and seat is not None else None,
        drawn=state.drawn if may_act else None,
        choices=tuple(kind for kind in kinds if not impossible.get(kind)),
        discards=discards,
        swipes=swipes,
        steals=tuple(spot for spot in spots_of(table) if after_steal(table, spot))
        if has_dingo
        else (),
    )
