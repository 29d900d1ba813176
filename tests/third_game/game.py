"""Last Draw, for two or three: draw in turn, and the lowest hand wins when the pool is gone."""

from msgspec import Struct
from msgspec.structs import replace

from games.engine.chance import deal_hands
from games.engine.events import drew
from games.engine.game import Clock, Game, Rivals, Step, Waiting, replaced
from games.engine.scoring import Outcome, count_up
from games.engine.tiles import Tiles, value_in_hand

BAG = ("R1", "B2", "G4", "Y7", "R12", "B13")


class State(Struct, frozen=True):
    hands: tuple[Tiles, ...]
    pool: Tiles
    turn: int
    turn_number: int = 1
    outcome: Outcome | None = None


class Draw(Struct, frozen=True, tag_field="do", tag="draw"):
    pass


class View(Struct, frozen=True):
    hand: Tiles
    counts: tuple[int, ...]
    pool: int
    choices: tuple[str, ...]
    table: tuple[Tiles, ...] = ()


class LastDraw(Game[State, Draw]):
    key = family = "last-draw"
    title = "Last Draw"
    fewest_seats, most_seats = 2, 3
    targets = (None, 20)
    default_target = None
    state_type, move_type, view_type = State, Draw, View
    rivals = Rivals(*[lambda _view, _seat, _dice: Draw()] * 4)

    def deal(self, seed, seats, starter):
        return State(*deal_hands(seed, BAG, seats, 1), turn=starter)

    def view(self, state, seat):
        return View(
            hand=() if seat is None else state.hands[seat],
            counts=tuple(map(len, state.hands)),
            pool=len(state.pool),
            choices=("draw",) if seat in self.waiting(state).seats else (),
        )

    def waiting(self, state):
        return Waiting(() if state.outcome else (state.turn,), Clock(state.turn_number))

    def outcome(self, state):
        return state.outcome

    def racks(self, state):
        return state.hands

    def laying(self, state, seat):
        return None

    def _play(self, state, seat, move):
        tiles, pool = state.pool[:1], state.pool[1:]
        hands = replaced(state.hands, seat, state.hands[seat] + tiles)
        after = replace(
            state,
            hands=hands,
            pool=pool,
            turn=(seat + 1) % len(hands),
            turn_number=state.turn_number + 1,
            outcome=None if pool else count_up(hands, value_in_hand),
        )
        return Step(after, (drew(seat, tiles),))

    def _run_out(self, state):
        return self._play(state, state.turn, Draw())
