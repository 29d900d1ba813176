"""The moves of a turn, and which of them are open when."""

from typing import Final, assert_never

from games.engine import table as tables
from games.engine.events import Line
from games.engine.game import replaced
from games.engine.refusal import Refusal, gettext_noop
from games.engine.rumbaroo.effects import EFFECTS, pass_round
from games.engine.rumbaroo.play import Play
from games.engine.rumbaroo.spots import after_swipe
from games.engine.rumbaroo.state import Call, Discard, Draw, Give, Keep, Lay, Move, State, Swipe
from games.engine.rumbaroo.tiles import COLOURLESS, WILD, action_of, matches
from games.engine.tiles import Tile

TILES_FOR_A_FREE_ACTION: Final = 3
FREE_ACTION_DRAW: Final = 2

_ONLY: Final = {
    "mob_first": gettext_noop("Pick a tile for the Mob first."),
    "drawn_first": gettext_noop("Discard the tile that you drew, or keep it."),
    "croc_first": gettext_noop("Snap back with a Croc Snap, or take the tiles."),
    "not_now": gettext_noop("That cannot be done now."),
}


def open_moves(state: State) -> tuple[str, tuple[str, ...]]:
    """The kinds of move that are open, after the code that refuses any other."""
    if state.mob is not None:
        return "mob_first", ("give",)
    if state.drawn is not None:
        return "drawn_first", ("discard", "keep")
    if state.croc:
        return "croc_first", ("discard", "draw")
    return "not_now", ("discard", "lay", "swipe", "draw")


def may_discard(state: State, tile: Tile) -> bool:
    if state.drawn is not None:
        return tile == state.drawn
    if state.croc:
        return action_of(tile) == "croc"
    return matches(tile, state.pile[-1], state.colour)


def make_move(play: Play, seat: int, move: Move) -> None:
    if isinstance(move, Call):
        _call(play)
        return
    code, kinds = open_moves(play.state)
    if move.__struct_config__.tag not in kinds:
        raise Refusal(code, _ONLY[code])
    if move.call and seat == play.player:
        _call(play)
    match move:
        case Discard():
            _discard(play, move)
        case Lay():
            _lay(play, move)
        case Swipe():
            _swipe(play, move)
        case Draw():
            _draw(play, may_play=True)
        case Keep():
            _keep(play)
        case Give():
            _give(play, seat, move.tile)
        case _:
            assert_never(move)


def run_out(play: Play) -> None:
    state = play.state
    for seat in state.undecided() or (play.player,):
        play.tell(Line("timed_out", seat))
    if state.mob is not None:
        for seat in state.undecided():
            costliest = max(state.hands[seat], key=play.level.value_in_hand)
            play.set(mob=replaced(play.state.mob or (), seat, costliest))
        pass_round(play)
        play.end_turn()
    elif state.drawn is not None:
        _keep(play)
    else:
        _draw(play, may_play=False)


def _call(play: Play) -> None:
    if not play.state.called:
        play.set(called=True)
        play.tell(Line("called", play.player))


def _discard(play: Play, move: Discard) -> None:
    state, seat, tile = play.state, play.player, move.tile
    _require_held(play, tile)
    if not may_discard(state, tile):
        code, kinds = open_moves(state)
        if "lay" not in kinds:
            raise Refusal(code, _ONLY[code])
        raise Refusal(
            "no_match",
            gettext_noop("A discard must match the pile's colour, its number or its action."),
        )
    play.take(seat, (tile,))
    colour = state.colour if tile in COLOURLESS else tile[0]
    play.set(pile=(*state.pile, tile), colour=colour, drawn=None, passed=())
    play.tell(Line("discarded", seat, (tile,)))
    effect = EFFECTS.get(action_of(tile) or tile)
    if effect and not play.is_out(seat):
        effect(play, move)
    play.set(pile_by=seat)
    if play.state.mob is None:
        play.end_turn()


def _lay(play: Play, move: Lay) -> None:
    seat = play.player
    table, laid = tables.lay(play.state.table, move.table, play.state.held(seat))
    play.take(seat, laid)
    play.set(table=table, passed=())
    play.tell(Line("laid", seat, laid))
    if len(laid) >= TILES_FOR_A_FREE_ACTION and not play.is_out(seat):
        target = play.opponent(move.target)
        play.tell(Line("free_action", seat, target=target))
        if move.hit == "skip":
            play.owe_a_turn(target)
        elif move.hit == "draw":
            play.draw(target, FREE_ACTION_DRAW)
        else:
            raise Refusal("hit_needed", gettext_noop("Choose: they miss a turn, or draw 2."))
    play.end_turn()


def _swipe(play: Play, move: Swipe) -> None:
    _require_held(play, move.tile)
    table = after_swipe(play.state.table, move.tile, move.at)
    if table is None:
        raise Refusal("cannot_swipe", gettext_noop("A Wild can only be swiped with its own tile."))
    play.take(play.player, (move.tile,))
    play.give(play.player, (WILD,))
    play.set(table=table, passed=())
    play.tell(Line("swiped", play.player, (move.tile,)))
    play.end_turn()


def _draw(play: Play, *, may_play: bool) -> None:
    state, seat = play.state, play.player
    if state.croc:
        play.tell(Line("took_croc", seat))
        play.draw(seat, state.croc)
        play.set(croc=0)
    elif not state.pool:
        play.tell(Line("passed", seat))
        play.set(passed=tuple(sorted({*state.passed, seat})))
    else:
        (tile,) = play.draw(seat, 1)
        if may_play and may_discard(state, tile):
            play.set(drawn=tile)
            return
    play.end_turn()


def _keep(play: Play) -> None:
    play.tell(Line("kept", play.player))
    play.end_turn()


def _give(play: Play, seat: int, tile: Tile) -> None:
    if tile not in play.state.hands[seat]:
        raise Refusal("tile_not_held", gettext_noop("The Mob takes a tile from your hand only."))
    play.set(mob=replaced(play.state.mob or (), seat, tile))
    if play.state.undecided():
        play.tell(Line("picked", seat))
    else:
        pass_round(play)
        play.end_turn()


def _require_held(play: Play, tile: Tile) -> None:
    if tile not in play.state.held(play.player):
        raise Refusal("tile_not_held", gettext_noop("You can only play tiles that you hold."))
