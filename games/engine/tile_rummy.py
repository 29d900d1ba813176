"""Tile Rummy: open, rework the table, empty your rack."""

from typing import Final, TypeAlias

from msgspec import Struct, convert
from msgspec.structs import force_setattr, replace

from games.engine.advice import Advice, Suggestion
from games.engine.chance import deal_hands
from games.engine.events import Event, Line, drew
from games.engine.game import Clock, Game, Laying, Rivals, Step, Waiting, replaced
from games.engine.house_rules import RuleValues
from games.engine.lessons.lesson import Lesson
from games.engine.lessons.tile_rummy import LESSONS
from games.engine.melds import identity, worth
from games.engine.refusal import Refusal, gettext_noop
from games.engine.scoring import Outcome, count_up
from games.engine.solver.effort import USUAL_EFFORT
from games.engine.table import Table, lay
from games.engine.tile_rummy_rules import HOUSE_RULES, PRESETS, STANDARD, Rules
from games.engine.tiles import JOKER, NUMBER_OF, NUMBER_TILES, Tiles, without

BAG: Final[Tiles] = (*NUMBER_TILES, JOKER, JOKER)
LARGE_BAG: Final[Tiles] = (*(tile for tile in NUMBER_OF for _copy in range(3)), *[JOKER] * 4)
LARGE_BAG_SEATS: Final = 5
HAND_SIZE: Final = 14
OPENING: Final = STANDARD.opening


def bag_for(seats: int) -> Tiles:
    return LARGE_BAG if seats >= LARGE_BAG_SEATS else BAG


class State(Struct, frozen=True):
    hands: tuple[Tiles, ...]
    pool: Tiles
    opened: tuple[bool, ...]
    turn: int
    table: Table = ()
    turn_number: int = 1
    passes: int = 0
    outcome: Outcome | None = None
    rules: Rules = STANDARD

    def __post_init__(self) -> None:
        if not self.rules.opening:  # With nothing to reach, everyone counts as opened.
            force_setattr(self, "opened", (True,) * len(self.hands))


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
    rules: Rules = STANDARD


class TileRummy(Game[State, Move]):
    key = family = "tile-rummy"
    title = gettext_noop("Tile Rummy")
    fewest_seats, most_seats = 2, 6
    targets = (None, 100, 200, 300, 500)
    default_target = 100
    house_rules = HOUSE_RULES
    presets = PRESETS
    state_type = State
    move_type = Move
    view_type = View

    @property
    def rivals(self) -> Rivals:
        # They import this module's moves.
        from games.engine.rivals.tile_rummy import easy, greedy, hard, hoarder, medium
        from games.engine.rivals.tile_rummy.expert import expert

        return Rivals(easy, medium, hard, greedy, expert, hoarder)

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        return LESSONS

    def deal(self, seed: bytes, seats: int, starter: int, rules: RuleValues | None = None) -> State:
        in_force = convert(self.read_rules(rules), Rules)
        hands, pool = deal_hands(seed, bag_for(seats), seats, HAND_SIZE)
        return State(hands, pool, opened=(False,) * seats, turn=starter, rules=in_force)

    def view(self, state: State, seat: int | None) -> View:
        return View(
            hand=() if seat is None else state.hands[seat],
            counts=tuple(len(hand) for hand in state.hands),
            table=state.table,
            pool=len(state.pool),
            opened=state.opened,
            opening=state.rules.opening,
            choices=("lay", "draw") if seat in self.waiting(state).seats else (),
            rules=state.rules,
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
        opening = 0 if state.opened[seat] else state.rules.opening
        return Laying(state.table, state.hands[seat], opening, state.rules.high_one)

    def advise(self, state: State, seat: int, effort: int | None = USUAL_EFFORT) -> Advice:
        advice = super().advise(state, seat, effort)
        if seat not in self.waiting(state).seats:
            return advice
        if advice.tiles:
            return replace(advice, notes=() if state.opened[seat] else ("opens",))
        reason = "no_lay" if state.opened[seat] else "no_opening"
        return replace(advice, suggestion=Suggestion(Draw(), reason))

    def _play(self, state: State, seat: int, move: Move) -> Step[State]:
        return _lay(state, seat, move.table) if isinstance(move, Lay) else _draw(state, seat)

    def _blocked(self, state: State) -> State:
        return replace(state, outcome=_count_up(state))

    def _run_out(self, state: State) -> Step[State]:
        step = _draw(state, state.turn)
        return Step(step.state, (Event(Line("timed_out", state.turn)), *step.events))


def _lay(state: State, seat: int, submitted: Table) -> Step[State]:
    table, laid = lay(state.table, submitted, state.hands[seat], high_one=state.rules.high_one)
    if state.opened[seat]:
        line = Line("laid", seat, laid)
    else:
        line = Line("opened", seat, laid, count=_opening_worth(state.table, table, state.rules))
    after = replace(
        state,
        table=table,
        hands=replaced(state.hands, seat, without(state.hands[seat], laid)),
        opened=replaced(state.opened, seat, item=True),
        passes=0,
    )
    return Step(_end_turn(after), (Event(line),))


def _new_melds(before: Table, after: Table) -> Table:
    """The melds that an opening adds. It may reorder the groups that stand, and no more."""
    added, reordered = list(after), []
    # Untouched melds are matched first: `R9 J J` and `J J R9` are one group, but differ in worth.
    for meld in before:
        if meld in added:
            added.remove(meld)
        else:
            reordered.append(identity(meld))
    for group in reordered:
        same = [meld for meld in added if identity(meld) == group]
        if not same:
            raise Refusal(
                "opening_changes_table",
                gettext_noop("Your opening must leave the melds on the table as they are."),
            )
        added.remove(same[0])
    return tuple(added)


def _opening_worth(before: Table, after: Table, rules: Rules) -> int:
    points = sum(worth(meld, high_one=rules.high_one) for meld in _new_melds(before, after))
    if points < rules.opening:
        raise Refusal(
            "opening_too_low",
            gettext_noop("Your opening is worth %(points)d; it needs %(needed)d."),
            points=points,
            needed=rules.opening,
        )
    return points


def _draw(state: State, seat: int) -> Step[State]:
    if not state.pool:
        passed = replace(state, passes=state.passes + 1)
        return Step(_end_turn(passed), (Event(Line("passed", seat)),))
    tiles = state.pool[:1]
    hands = replaced(state.hands, seat, state.hands[seat] + tiles)
    return Step(_end_turn(replace(state, hands=hands, pool=state.pool[1:])), (drew(seat, tiles),))


def _count_up(state: State) -> Outcome:
    rules = state.rules
    return count_up(
        state.hands,
        rules.value_in_hand,
        at_least=[0 if opened else rules.unopened for opened in state.opened],
        plus_minus=rules.scoring == "plus-minus",
    )


def _end_turn(state: State) -> State:
    seats = len(state.hands)
    if not state.hands[state.turn] or state.passes == seats:
        return replace(state, outcome=_count_up(state))
    return replace(state, turn=(state.turn + 1) % seats, turn_number=state.turn_number + 1)
