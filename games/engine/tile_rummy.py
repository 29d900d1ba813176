"""Tile Rummy: open with 30, rework the table, empty your rack."""

from collections import Counter
from typing import Final, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from games.engine.chance import deal_hands
from games.engine.events import Event, Line, drew
from games.engine.game import Clock, Game, Laying, Rivals, Step, Waiting, replaced
from games.engine.melds import identity, worth
from games.engine.refusal import Refusal, gettext_noop
from games.engine.scoring import Outcome, count_up
from games.engine.table import Table, lay
from games.engine.tiles import JOKER, NUMBER_TILES, Tiles, value_in_hand, without

BAG: Final[Tiles] = (*NUMBER_TILES, JOKER, JOKER)
HAND_SIZE: Final = 14
OPENING: Final = 30


class State(Struct, frozen=True):
    hands: tuple[Tiles, ...]
    pool: Tiles
    opened: tuple[bool, ...]
    turn: int
    table: Table = ()
    turn_number: int = 1
    passes: int = 0
    outcome: Outcome | None = None


class Lay(Struct, frozen=True, tag_field="do", tag="lay"):
    table: Table


class Draw(Struct, frozen=True, tag_field="do", tag="draw"):
    """Draw a tile, or pass when the pool is empty."""


Move: TypeAlias = Lay | Draw


class View(Struct, frozen=True):
    hand: Tiles
    counts: tuple[int, ...]
    table: Table
    pool: int
    opened: tuple[bool, ...]
    opening: int
    choices: tuple[str, ...]


class TileRummy(Game[State, Move]):
    key = family = "tile-rummy"
    title = gettext_noop("Tile Rummy")
    fewest_seats, most_seats = 2, 4
    targets = (None, 100, 200, 300, 500)
    default_target = 100
    state_type = State
    move_type = Move
    view_type = View

    @property
    def rivals(self) -> Rivals:
        # They import this module's moves.
        from games.engine.rivals.tile_rummy import easy, greedy, hard, medium

        return Rivals(easy, medium, hard, greedy)

    def deal(self, seed: bytes, seats: int, starter: int) -> State:
        hands, pool = deal_hands(seed, BAG, seats, HAND_SIZE)
        return State(hands=hands, pool=pool, opened=(False,) * seats, turn=starter)

    def view(self, state: State, seat: int | None) -> View:
        return View(
            hand=() if seat is None else state.hands[seat],
            counts=tuple(len(hand) for hand in state.hands),
            table=state.table,
            pool=len(state.pool),
            opened=state.opened,
            opening=OPENING,
            choices=("lay", "draw") if seat in self.waiting(state).seats else (),
        )

    def waiting(self, state: State) -> Waiting:
        return Waiting(() if state.outcome else (state.turn,), Clock(state.turn_number))

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def racks(self, state: State) -> tuple[Tiles, ...]:
        return state.hands

    def laying(self, state: State, seat: int) -> Laying | None:
        if seat not in self.waiting(state).seats:
            return None
        return Laying(state.table, state.hands[seat], 0 if state.opened[seat] else OPENING)

    def _play(self, state: State, seat: int, move: Move) -> Step[State]:
        return _lay(state, seat, move.table) if isinstance(move, Lay) else _draw(state, seat)

    def _run_out(self, state: State) -> Step[State]:
        step = _draw(state, state.turn)
        return Step(step.state, (Event(Line("timed_out", state.turn)), *step.events))


def _lay(state: State, seat: int, submitted: Table) -> Step[State]:
    table, laid = lay(state.table, submitted, state.hands[seat])
    if state.opened[seat]:
        line = Line("laid", seat, laid)
    else:
        line = Line("opened", seat, laid, count=_opening_worth(state.table, table))
    after = replace(
        state,
        table=table,
        hands=replaced(state.hands, seat, without(state.hands[seat], laid)),
        opened=replaced(state.opened, seat, item=True),
        passes=0,
    )
    return Step(_end_turn(after), (Event(line),))


def _opening_worth(before: Table, after: Table) -> int:
    standing = Counter(map(identity, before))
    points = 0
    for meld in after:
        if standing[identity(meld)]:
            standing[identity(meld)] -= 1
        else:
            points += worth(meld)
    if standing.total():
        raise Refusal(
            "opening_changes_table",
            gettext_noop("Your opening must leave the melds on the table as they are."),
        )
    if points < OPENING:
        raise Refusal(
            "opening_too_low",
            gettext_noop("Your opening is worth %(points)d; it needs %(needed)d."),
            points=points,
            needed=OPENING,
        )
    return points


def _draw(state: State, seat: int) -> Step[State]:
    if not state.pool:
        passed = replace(state, passes=state.passes + 1)
        return Step(_end_turn(passed), (Event(Line("passed", seat)),))
    tiles = state.pool[:1]
    hands = replaced(state.hands, seat, state.hands[seat] + tiles)
    return Step(_end_turn(replace(state, hands=hands, pool=state.pool[1:])), (drew(seat, tiles),))


def _end_turn(state: State) -> State:
    seats = len(state.hands)
    if not state.hands[state.turn] or state.passes == seats:
        return replace(state, outcome=count_up(state.hands, value_in_hand))
    return replace(state, turn=(state.turn + 1) % seats, turn_number=state.turn_number + 1)
