"""Expert's search: each move worth trying, and the chance of winning where it leads."""

from collections.abc import Iterator
from itertools import islice, product
from typing import Final, TypeAlias

from msgspec.structs import replace

from games.engine.rivals.rumbaroo.estimate import Estimate
from games.engine.rivals.rumbaroo.hands import Hands
from games.engine.rivals.rumbaroo.position import GAMBLES, Position
from games.engine.rivals.rumbaroo.unseen import Unseen
from games.engine.rumbaroo.effects import CROC_BITE
from games.engine.rumbaroo.spots import after_steal, after_swipe
from games.engine.rumbaroo.state import Discard, Draw, Give, Keep, Lay, Move, Swipe
from games.engine.rumbaroo.tiles import COLOURLESS, WILD, action_of, matches
from games.engine.rumbaroo.turns import FREE_ACTION_DRAW, TILES_FOR_A_FREE_ACTION
from games.engine.rumbaroo.view import View
from games.engine.tiles import COLOURS, NUMBER_OF, Tile

Option: TypeAlias = tuple[Move, Position]
"""A move, and the position after it. For a draw, it is the position before."""

EXTRA_TURNS: Final = 3
"""How far a chain of the others' missed turns is followed."""
MOST_POSITIONS: Final = 200
"""Beyond this many in one move, no further extra turn is followed."""
MOST_SWIPES: Final = 3
MOST_STEALS: Final = 3
BEST_OF_A_DRAW: Final = 0.02
"""A draw is seldom this much better than standing still."""


class LookAhead:
    def __init__(self, view: View, seat: int, unseen: Unseen, estimate: Estimate) -> None:
        self._view, self._seat = view, seat
        self._unseen, self._estimate = unseen, estimate
        self._hands = Hands()
        self._positions = 0

    def options(self, now: Position) -> list[Option]:
        view = self._view
        if view.mob:
            junk = [tile for tile in view.hand if tile in now.hand.stuck] or view.hand
            return [(Give(tile=tile), self._losing(now, tile)) for tile in dict.fromkeys(junk)]
        if view.drawn:
            return [(Keep(), now), *self._discards(now, view.drawn), *self._steals(now)]
        return [*self._steals(now), *self._swipes(now), *self._turn(now, widely=True)]

    def chances(self, options: list[Option]) -> list[float]:
        """A draw takes the most work, so it is sampled only if it could be the best."""
        chances = [self._chance(option, EXTRA_TURNS) for option in options]
        move, position = options[-1]
        if isinstance(move, Draw) and max(chances) < chances[-1] + BEST_OF_A_DRAW:
            draws = self._unseen.draws(position)
            chances[-1] = sum(share * self._after_drawing(position, tile) for share, tile in draws)
        return chances

    def _chance(self, option: Option, extra_turns: int) -> float:
        """Here a draw counts as standing still."""
        _, position = option
        if not position.hand.stuck and not position.hand.ready:
            return 1
        self._positions += 1
        again = position.extra_turn()
        if again and not again.hand.stuck:
            return 1
        if again and extra_turns and self._positions < MOST_POSITIONS:
            return max(self._chance(then, extra_turns - 1) for then in self._turn(again))
        return self._estimate.chance(position)

    def _gaining(self, position: Position, tile: Tile) -> Position:
        return replace(position, hand=self._hands.gaining(position.hand, tile))

    def _losing(self, position: Position, tile: Tile) -> Position:
        return replace(position, hand=self._hands.losing(position.hand, tile))

    def _turn(self, now: Position, *, widely: bool = False) -> Iterator[Option]:
        """Unless `widely`, a stuck number to discard rules out a draw and breaking a meld."""
        hand = now.hand
        stuck = [tile for tile in hand.stuck if matches(tile, now.top, now.colour)]
        ready = [tile for tile in hand.ready if matches(tile, now.top, now.colour)]
        has_a_number = any(tile in NUMBER_OF for tile in stuck)
        widely = widely or not has_a_number
        # Of two last tiles, the one to keep is the one that goes on anything.
        saved = COLOURLESS if has_a_number and len(hand.stuck + hand.ready) == 2 else ()
        for tile in dict.fromkeys(stuck + ready if widely else stuck):
            if tile not in saved:
                yield from self._discards(now, tile)
        yield from self._lays(now, widely=widely, follows=bool(stuck))
        if widely:
            yield Draw(), now

    def _after_drawing(self, position: Position, tile: Tile) -> float:
        kept = self._gaining(position, tile)
        options: list[Option] = [(Keep(), kept)]
        if tile != WILD and matches(tile, position.top, position.colour):
            options += self._effects(position, tile)
        return max(self._chance(option, extra_turns=0) for option in options)

    def _discards(self, now: Position, tile: Tile) -> Iterator[Option]:
        return self._effects(self._losing(now, tile), tile)

    def _effects(self, before: Position, tile: Tile) -> Iterator[Option]:
        """`tile` has left the hand, and goes on the pile."""
        after = replace(before, top=tile, colour=tile[0], top_by=self._seat)
        if tile in COLOURLESS:
            for colour in COLOURS:
                yield Discard(tile=tile, colour=colour), replace(after, colour=colour)
            return
        action = action_of(tile)
        if action == "hop":
            after = after.hitting(0, skips=1)
        elif action == "croc":
            after = after.hitting(0, skips=1, tiles=CROC_BITE)
        elif action == "rang" and (before.hand.stuck or before.hand.ready):
            after = self._boomerang(before, after)
        elif action in GAMBLES:
            after = replace(after, gamble=action)
        yield Discard(tile=tile), after

    def _boomerang(self, before: Position, after: Position) -> Position:
        if before.top_by is not None and action_of(before.top) != "rang":
            if before.top_by == self._seat:
                after = self._gaining(after, before.top)
            elif before.top not in COLOURLESS:  # Those are as much a gift as a burden.
                seats = [other.seat for other in after.opponents]
                after = after.hitting(seats.index(before.top_by), tiles=1)
        if len(after.opponents) == 1:
            return after.hitting(0, skips=1)
        return replace(after, opponents=after.opponents[::-1])

    def _lays(self, now: Position, *, widely: bool, follows: bool) -> Iterator[Option]:
        places = range(len(now.opponents))
        for hand in self._hands.after_lays(now.hand):
            after = replace(now, hand=hand)
            if len(now.hand.ready) - len(hand.ready) >= TILES_FOR_A_FREE_ACTION:
                for place in places:
                    lay = Lay(table=hand.table, target=now.opponents[place].seat)
                    yield replace(lay, hit="draw"), after.hitting(place, tiles=FREE_ACTION_DRAW)
                    # Head to head, a missed turn only gives back the turn that the lay took.
                    if len(places) > 1 or (len(hand.stuck) == 1 and not hand.ready and follows):
                        yield replace(lay, hit="skip"), after.hitting(place, skips=1)
            elif widely:
                yield Lay(table=hand.table), after

    def _steals(self, now: Position) -> Iterator[Option]:
        """A Wild if there is one. Any other can go back, so it counts towards a free action."""
        view = self._view
        loose = {view.table[index][place]: (index, place) for index, place in view.steals}
        dingoes = [tile for tile in view.discards if action_of(tile) == "dingo"]
        for dingo, tile in product(dingoes, [WILD] if WILD in loose else list(loose)[:MOST_STEALS]):
            if table := after_steal(view.table, loose[tile]):
                _, after = next(self._discards(now, dingo))
                hand = replace(after.hand, table=table, ready=(*after.hand.ready, tile))
                yield Discard(tile=dingo, steal=loose[tile]), replace(after, hand=hand)

    def _swipes(self, now: Position) -> Iterator[Option]:
        for swipe in islice(self._view.swipes, MOST_SWIPES):
            if table := after_swipe(now.hand.table, swipe.tile, swipe.at):
                hand = self._hands.swiping(now.hand, swipe.tile, table)
                yield Swipe(tile=swipe.tile, at=swipe.at), replace(now, hand=hand)
