"""Rumbaroo behind the interface that every game shares."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from msgspec.structs import replace

from games.engine.advice import Advice
from games.engine.chance import deal_hands
from games.engine.game import (
    ActionFace,
    Clock,
    Game,
    Laying,
    OtherPlay,
    Rivals,
    Step,
    Variant,
    Waiting,
)
from games.engine.house_rules import RuleValues
from games.engine.lessons.lesson import Lesson
from games.engine.lessons.rumbaroo import LESSONS
from games.engine.refusal import gettext_noop
from games.engine.rivals.rumbaroo import players
from games.engine.rivals.rumbaroo.expert import expert
from games.engine.rumbaroo import advice, turns
from games.engine.rumbaroo.play import Play
from games.engine.rumbaroo.state import Call, Move, State
from games.engine.rumbaroo.tiles import ACTION_NAMES, Level, action_of
from games.engine.rumbaroo.view import View, build_view
from games.engine.scoring import Outcome, count_up
from games.engine.solver import Solution, best_lay
from games.engine.solver.effort import USUAL_EFFORT
from games.engine.tiles import COLOURS, NUMBER_OF, NUMBERS, Tile, Tiles, without

HAND_SIZE: Final = 12
MOB_SECONDS: Final = 20


class Rumbaroo(Game[State, Move]):
    family = "rumbaroo"
    title = gettext_noop("Rumbaroo")
    fewest_seats, most_seats = 2, 4
    targets = (None, 300)
    default_target = 300
    other_plays = (
        OtherPlay("swiped", gettext_noop("Swipes"), gettext_noop("You swiped with:")),
        OtherPlay("discarded", gettext_noop("Discards"), gettext_noop("You discarded:")),
    )
    state_type = State
    move_type = Move
    view_type = View

    def __init__(self, level: Level) -> None:
        self.key = level.key
        self.level = level
        self.variant = Variant(level.name, level.adds, level.difficulty)

    @property
    def rivals(self) -> Rivals:
        return Rivals(
            players.easy,
            players.medium,
            players.hard,
            players.greedy,
            expert=partial(expert, self.level.bag),
            hoarder=players.hoarder,
        )

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        return LESSONS.get(self.key, ())

    def action_face(self, tile: Tile) -> ActionFace | None:
        action = action_of(tile) or ""
        return ActionFace(action, ACTION_NAMES[action]) if action in ACTION_NAMES else None

    def deal(self, seed: bytes, seats: int, starter: int, rules: RuleValues | None = None) -> State:
        self.read_rules(rules)  # It has none, so any is refused.
        hands, pool = deal_hands(seed, self.level.bag, seats, HAND_SIZE)
        first = next(tile for tile in pool if tile in NUMBER_OF)
        return State(
            seed=seed.hex(),
            hands=hands,
            pouches=(None,) * seats,
            skips=(0,) * seats,
            pool=without(pool, (first,)),
            pile=(first,),
            colour=first[0],
            turn=starter,
        )

    def view(self, state: State, seat: int | None) -> View:
        return build_view(state, seat, may_act=seat in self.waiting(state).seats)

    def waiting(self, state: State) -> Waiting:
        if state.mob is not None:
            return Waiting(state.undecided(), Clock(state.turn_number, MOB_SECONDS))
        return Waiting(() if state.outcome else (state.turn,), Clock(state.turn_number))

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def racks(self, state: State) -> tuple[Tiles, ...]:
        return tuple(state.held(seat) for seat in range(len(state.hands)))

    def laying(self, state: State, seat: int) -> Laying | None:
        may_lay = seat in self.waiting(state).seats and "lay" in turns.open_moves(state)[1]
        return Laying(state.table, state.held(seat)) if may_lay else None

    def advise(self, state: State, seat: int, effort: int | None = USUAL_EFFORT) -> Advice:
        view, on_laying = self.view(state, seat), super().advise(state, seat, effort)
        if not view.choices:
            return on_laying
        if "lay" in view.choices:
            ready = Solution(on_laying.table, on_laying.tiles)
        else:
            ready = best_lay(view.table, state.held(seat), effort=effort)
        return advice.advise(view, seat, on_laying, ready)

    def for_the_record(self, move: Move) -> Move:
        # An impossible choice is refused where it counts, so here it was not needed.
        places = range(len(self.level.bag))
        is_possible: dict[str, Callable[[Any], bool]] = {
            "colour": COLOURS.__contains__,
            "target": places.__contains__,
            "number": NUMBERS.__contains__,
            "tuck": self.level.bag.__contains__,
            "steal": lambda spot: all(place in places for place in spot),
            "hit": ("skip", "draw").__contains__,
        }
        unused = {
            name: None
            for name, check in is_possible.items()
            if (choice := getattr(move, name, None)) is not None and not check(choice)
        }
        return replace(move, **unused)

    def _may_move(self, state: State, seat: int, move: Move) -> bool:
        # In a Mob the turn is still its player's, even once they have picked.
        if isinstance(move, Call):
            return seat == state.turn
        return super()._may_move(state, seat, move)

    def _play(self, state: State, seat: int, move: Move) -> Step[State]:
        play = Play(state, self.level)
        turns.make_move(play, seat, move)
        return play.done()

    def _blocked(self, state: State) -> State:
        # Whatever was pending is dropped: nobody takes a Croc Snap, and Mob picks stay put.
        outcome = count_up(self.racks(state), self.level.value_in_hand)
        return replace(state, drawn=None, mob=None, croc=0, outcome=outcome)

    def _run_out(self, state: State) -> Step[State]:
        play = Play(state, self.level)
        turns.run_out(play)
        return play.done()
