"""One move in the making: the small steps that every move and effect is built from."""

from typing import Any, Final

from msgspec.structs import replace

from games.engine.chance import roll
from games.engine.events import Event, Line, drew
from games.engine.game import Step, replaced
from games.engine.refusal import Refusal, gettext_noop
from games.engine.rumbaroo.state import State
from games.engine.rumbaroo.tiles import Level
from games.engine.scoring import count_up
from games.engine.tiles import Tile, Tiles, without

CALL_PENALTY: Final = 2


class Play:
    """Each step swaps in a new state, so a refusal halfway leaves the old one untouched."""

    def __init__(self, state: State, level: Level) -> None:
        self.state = state
        self.level = level
        self.player = state.turn
        self._events: list[Event] = []

    def done(self) -> Step[State]:
        return Step(self.state, tuple(self._events))

    def set(self, **fields: Any) -> None:
        self.state = replace(self.state, **fields)

    def tell(self, line: Line, secret: Tiles = (), known_to: tuple[int, ...] = ()) -> None:
        self._events.append(Event(line, secret, known_to))

    def opponent(self, seat: int | None) -> int:
        if seat is None or seat == self.player or seat not in range(len(self.state.hands)):
            raise Refusal("target_needed", gettext_noop("Name one of your opponents."))
        return seat

    def give(self, seat: int, tiles: Tiles) -> None:
        self.set(hands=replaced(self.state.hands, seat, self.state.hands[seat] + tiles))

    def take(self, seat: int, tiles: Tiles) -> None:
        """From the hand, or from the pouch if the hand has no such tile."""
        state = self.state
        if without(tiles, state.hands[seat]):
            self.set(pouches=replaced(state.pouches, seat, None))
        self.set(hands=replaced(state.hands, seat, without(state.hands[seat], tiles)))

    def take_at_random(self, seat: int) -> Tile:
        state = self.state
        hand = state.hands[seat]
        tile = hand[roll(bytes.fromhex(state.seed), "effect", state.rolls, len(hand))]
        self.set(rolls=state.rolls + 1)
        self.take(seat, (tile,))
        return tile

    def draw(self, seat: int, count: int) -> Tiles:
        """As many as the pool has."""
        tiles = self.state.pool[:count]
        if tiles:
            self.set(pool=self.state.pool[count:])
            self.give(seat, tiles)
            self._events.append(drew(seat, tiles))
        return tiles

    def bury(self, seat: int, tile: Tile) -> None:
        self.set(pile=(tile, *self.state.pile))
        self.tell(Line("buried", seat), (tile,), (seat,))

    def owe_a_turn(self, seat: int) -> None:
        self.set(skips=replaced(self.state.skips, seat, self.state.skips[seat] + 1))
        self.tell(Line("owes_turn", seat))

    def is_out(self, seat: int) -> bool:
        return not self.state.held(seat)

    def end_turn(self) -> None:
        """End the round if it is over; otherwise check the call, and move on."""
        seats = range(len(self.state.hands))
        self.set(drawn=None, mob=None)
        if any(map(self.is_out, seats)) or len(self.state.passed) == len(seats):
            hands = [self.state.held(seat) for seat in seats]
            self.set(outcome=count_up(hands, self.level.value_in_hand))
            return
        if len(self.state.held(self.player)) == 1 and not self.state.called and self.state.pool:
            self.tell(Line("forgot_call", self.player))
            self.draw(self.player, CALL_PENALTY)
        seat = self.state.after(self.player)
        # A Croc Snap is answered even by a seat that owes a turn.
        while self.state.skips[seat] and not self.state.croc:
            self.set(skips=replaced(self.state.skips, seat, self.state.skips[seat] - 1))
            self._tell_missed(seat)
            seat = self.state.after(seat)
        self.set(turn=seat, turn_number=self.state.turn_number + 1, called=False)

    def _tell_missed(self, seat: int) -> None:
        """A turn that is paid in the move that charged it is told once, as missed."""
        missed, charged = Event(Line("missed_turn", seat)), Event(Line("owes_turn", seat))
        if charged in self._events and not self.state.skips[seat]:
            self._events[self._events.index(charged)] = missed
        else:
            self._events.append(missed)
