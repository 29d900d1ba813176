"""What each action tile does, once it lies on the pile."""

from collections.abc import Callable
from typing import Final

from games.engine.events import Line
from games.engine.game import replaced
from games.engine.refusal import Refusal, gettext_noop
from games.engine.rumbaroo.play import Play
from games.engine.rumbaroo.spots import after_fitting, after_steal, spots_of
from games.engine.rumbaroo.state import Discard
from games.engine.rumbaroo.tiles import action_of
from games.engine.tiles import COLOURS, NUMBERS

CROC_BITE: Final = 3


def name_colour(play: Play, move: Discard) -> None:
    if move.colour not in COLOURS:
        raise Refusal("colour_needed", gettext_noop("Name the pile's new colour."))
    play.set(colour=move.colour)
    play.tell(Line("named_colour", play.player, colour=move.colour))


def hop(play: Play, _move: Discard) -> None:
    play.owe_a_turn(play.state.after(play.player))


def boomerang(play: Play, _move: Discard) -> None:
    state = play.state
    *below, beneath, top = state.pile
    play.set(direction=-state.direction)
    play.tell(Line("reversed", play.player))
    # `pile_by` still names whoever discarded the tile beneath.
    if state.pile_by is not None and action_of(beneath) != "rang":
        play.set(pile=(*below, top))
        play.give(state.pile_by, (beneath,))
        play.tell(Line("sent_back", play.player, (beneath,), target=state.pile_by))
    if len(state.hands) == 2:
        play.owe_a_turn(state.after(play.player))


def pouch(play: Play, move: Discard) -> None:
    state, seat = play.state, play.player
    if move.tuck is None:
        if state.pouches[seat] is not None:
            play.tell(Line("pouch_full", seat))
        return
    if state.pouches[seat] is not None:
        raise Refusal("pouch_full", gettext_noop("Your pouch holds only one tile."))
    if move.tuck not in state.hands[seat]:
        raise Refusal("tile_not_held", gettext_noop("You can only tuck a tile from your hand."))
    play.take(seat, (move.tuck,))
    play.set(pouches=replaced(state.pouches, seat, move.tuck))
    play.tell(Line("tucked", seat), (move.tuck,), (seat,))


def dingo(play: Play, move: Discard) -> None:
    before = play.state.table
    if move.steal is None:
        if not any(after_steal(before, spot) for spot in spots_of(before)):
            play.tell(Line("nothing_to_take", play.player))
        return
    table = after_steal(before, move.steal)
    if table is None:
        raise Refusal(
            "cannot_steal", gettext_noop("The Dingo can only take a tile that its meld can spare.")
        )
    tile = before[move.steal[0]][move.steal[1]]
    play.set(table=table)
    play.give(play.player, (tile,))
    play.tell(Line("stole", play.player, (tile,)))


def mob(play: Play, _move: Discard) -> None:
    hands = play.state.hands
    if sum(map(bool, hands)) < 2:
        play.tell(Line("fizzled", play.player))
    else:
        play.set(mob=(None,) * len(hands))
        play.tell(Line("mob_began", play.player))


def pass_round(play: Play) -> None:
    """End a Mob: every pick goes to the next player who takes part."""
    picks = play.state.mob or ()
    gifts = [(seat, tile) for seat in play.state.going_round(play.player) if (tile := picks[seat])]
    for seat, tile in gifts:
        play.take(seat, (tile,))
    for (seat, tile), (receiver, _) in zip(gifts, [*gifts[1:], gifts[0]], strict=True):
        play.give(receiver, (tile,))
        play.tell(Line("gave", seat, target=receiver), (tile,), (seat, receiver))


def outback_swap(play: Play, move: Discard) -> None:
    pair = seat, target = play.player, play.opponent(move.target)
    if not all(play.state.hands[side] for side in pair):
        play.tell(Line("fizzled", seat))
        return
    given, got = play.take_at_random(seat), play.take_at_random(target)
    play.give(seat, (got,))
    play.give(target, (given,))
    play.tell(Line("swapped", seat, target=target), (given, got), pair)


def dust_storm(play: Play, _move: Discard) -> None:
    if not play.state.pool:
        play.tell(Line("fizzled", play.player))
    for seat in play.state.going_round(play.player):
        if play.state.hands[seat] and play.state.pool:
            play.bury(seat, play.take_at_random(seat))
            play.draw(seat, 1)


def croc_snap(play: Play, _move: Discard) -> None:
    play.set(croc=play.state.croc + CROC_BITE)
    target = play.state.after(play.player)
    play.tell(Line("croc_set", play.player, count=play.state.croc, target=target))


def didgeridoo(play: Play, move: Discard) -> None:
    if move.number not in NUMBERS:
        raise Refusal("number_needed", gettext_noop("Call a number from 1 to 13."))
    play.tell(Line("called_number", play.player, count=move.number))
    wanted = [f"{colour}{move.number}" for colour in COLOURS]
    for seat in play.state.going_round(play.player)[1:]:
        _answer_didgeridoo(play, seat, [tile for tile in wanted if tile in play.state.hands[seat]])
        if play.is_out(seat):
            play.tell(Line("out_by_didgeridoo", seat))
            return


def _answer_didgeridoo(play: Play, seat: int, tiles: list[str]) -> None:
    for tile in tiles:
        if table := after_fitting(play.state.table, tile):
            play.take(seat, (tile,))
            play.set(table=table)
            play.tell(Line("fitted", seat, (tile,)))
            return
    if tiles:
        play.take(seat, (tiles[0],))
        play.bury(seat, tiles[0])
    else:
        play.draw(seat, 1)


EFFECTS: Final[dict[str, Callable[[Play, Discard], None]]] = {
    "J": name_colour,
    "billa": name_colour,
    "hop": hop,
    "rang": boomerang,
    "pouch": pouch,
    "dingo": dingo,
    "mob": mob,
    "swap": outback_swap,
    "dust": dust_storm,
    "croc": croc_snap,
    "didge": didgeridoo,
}
