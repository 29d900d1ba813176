"""The one interface behind which every game sits, and all that a game declares of itself."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Final, Generic, TypeAlias, TypeVar, cast

import msgspec
from msgspec import Struct

from games.engine.advice import Advice, advice_on_lay
from games.engine.events import TIME_CALLED, Event, Line
from games.engine.house_rules import HouseRule, Preset, RuleValue, RuleValues, read_choices
from games.engine.lessons.lesson import Lesson
from games.engine.refusal import Refusal, gettext_noop
from games.engine.scoring import Outcome, count_up
from games.engine.solver.effort import USUAL_EFFORT
from games.engine.solver.tidiest import tidiest_lay
from games.engine.table import Table
from games.engine.tiles import Tile, Tiles, value_in_hand

USUAL_FEWEST_SEATS: Final = 2
USUAL_MOST_SEATS: Final = 4

State = TypeVar("State")
Move = TypeVar("Move")
Item = TypeVar("Item")


@dataclass(frozen=True)
class Step(Generic[State]):
    state: State
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Clock:
    """One stretch of waiting. The time starts afresh whenever this value changes."""

    turn: int
    seconds: int | None = None
    """A length of its own, in place of the match's turn timer."""


@dataclass(frozen=True)
class Waiting:
    seats: tuple[int, ...]
    clock: Clock


@dataclass(frozen=True)
class Laying:
    """What a lay has to work with, which is all that the solver needs."""

    table: Table
    rack: Tiles
    opening: int = 0
    high_one: bool = False


@dataclass(frozen=True)
class Variant:
    """How the lobby presents one level of a game."""

    name: str
    adds: str
    difficulty: str = ""


Rival: TypeAlias = Callable[[Any, int, random.Random], Any]
"""From a seat's view, its number and the dice to a legal move."""


@dataclass(frozen=True)
class Rivals:
    """A game's computer players. `greedy` and `hoarder` are the arena's, and never take a seat."""

    easy: Rival
    medium: Rival
    hard: Rival
    greedy: Rival
    expert: Rival | None = None
    """Where a game has none, Hard plays for it."""
    hoarder: Rival | None = None


@dataclass(frozen=True)
class ActionFace:
    """How a page without a table draws a tile that is neither a number nor a joker."""

    action: str
    name: str


@dataclass(frozen=True)
class OtherPlay:
    """A way to play a tile without laying it, which a review counts apart."""

    kind: str
    """Of the line that tells it."""
    plural: str
    told: str
    """To its player, ahead of the tile."""


class Game(ABC, Generic[State, Move]):
    key: str
    family: ClassVar[str]
    """Shared by the levels of one game. It names its folders of templates and scripts."""
    title: ClassVar[str]
    variant: Variant | None = None
    fewest_seats: ClassVar[int] = USUAL_FEWEST_SEATS
    most_seats: ClassVar[int] = USUAL_MOST_SEATS
    rated_seats: ClassVar[int] = USUAL_MOST_SEATS
    """The most seats at which a match is rated."""
    targets: ClassVar[tuple[int | None, ...]]
    """The match lengths that a host may pick. `None` is a single round."""
    default_target: ClassVar[int | None]
    round_counts: ClassVar[tuple[int, ...]] = tuple(range(2, 11))
    """The fixed numbers of rounds that a host may pick in place of a target."""
    house_rules: ClassVar[tuple[HouseRule, ...]] = ()
    presets: ClassVar[tuple[Preset, ...]] = ()
    """The standard one first, where there are any."""
    other_plays: ClassVar[tuple[OtherPlay, ...]] = ()
    state_type: type[State]
    move_type: ClassVar[Any]
    view_type: ClassVar[type[Struct]]

    @property
    def rivals(self) -> Rivals:
        raise NotImplementedError(f"{self.key} declares no rivals.")

    @property
    def lessons(self) -> Sequence[Lesson]:
        """Those that this level adds. A family's first one teaches a whole hand."""
        return ()

    def action_face(self, tile: Tile) -> ActionFace | None:
        """`None` unless `tile` is one of this game's action tiles."""
        return None

    @abstractmethod
    def deal(self, seed: bytes, seats: int, starter: int, rules: RuleValues | None = None) -> State:
        """A fresh round, under the house rules that `read_rules` returned."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> Struct:
        """What `seat` may see and choose. `None` is someone without a seat."""

    @abstractmethod
    def waiting(self, state: State) -> Waiting:
        """Which seats may act (none once the round is over), and on which clock."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def racks(self, state: State) -> tuple[Tiles, ...]:
        """All that each seat holds. Only for a round that is over."""

    @abstractmethod
    def laying(self, state: State, seat: int) -> Laying | None:
        """`None` unless `seat` may lay now."""

    @abstractmethod
    def _play(self, state: State, seat: int, move: Move) -> Step[State]: ...

    @abstractmethod
    def _run_out(self, state: State) -> Step[State]: ...

    def apply(self, state: State, seat: int, move: Move) -> Step[State]:
        """Make a move, or raise the `Refusal` that says why not."""
        self._require_open(state)
        if not self._may_move(state, seat, move):
            raise Refusal("not_your_turn", gettext_noop("It is not your turn."))
        return self._play(state, seat, move)

    def timeout(self, state: State) -> Step[State]:
        """Do what the rules say when the clock runs out."""
        self._require_open(state)
        return self._run_out(state)

    def call_time(self, state: State) -> Step[State]:
        """End the round where it stands, scored as if nobody could move."""
        self._require_open(state)
        return Step(self._blocked(state), (Event(Line(TIME_CALLED)),))

    def advise(self, state: State, seat: int, effort: int | None = USUAL_EFFORT) -> Advice:
        """A hint, from what `seat` can see. A game adds its moves other than a lay."""
        laying = self.laying(state, seat)
        if laying is None:
            return Advice()
        table, rack, high_one = laying.table, laying.rack, laying.high_one
        lay = tidiest_lay(table, rack, opening=laying.opening, high_one=high_one, effort=effort)
        advice = advice_on_lay(table, rack, lay.table, high_one=high_one)
        return msgspec.structs.replace(advice, is_best=lay.is_best)

    def read_rules(self, chosen: object) -> dict[str, RuleValue]:
        """The house rules that differ from standard, or the `Refusal` that names a bad one."""
        return read_choices(self.house_rules, chosen)

    def read_move(self, data: object) -> Move:
        try:
            move: Move = msgspec.convert(data, self.move_type)
        except msgspec.ValidationError as error:
            raise malformed(error) from error
        return move

    def for_the_record(self, move: Move) -> Move:
        """An accepted move, without whatever it carried that the rules never looked at."""
        return move

    def read_state(self, data: object) -> State:
        return msgspec.convert(data, self.state_type)

    def _blocked(self, state: State) -> State:
        """A game overrides this if it values tiles in its own way, or has a wait to clear."""
        outcome = count_up(self.racks(state), value_in_hand)
        return cast("State", msgspec.structs.replace(cast("Struct", state), outcome=outcome))

    def _may_move(self, state: State, seat: int, move: Move) -> bool:
        return seat in self.waiting(state).seats

    def _require_open(self, state: State) -> None:
        if self.outcome(state):
            raise Refusal("round_over", gettext_noop("This round is over."))


AnyGame: TypeAlias = Game[Any, Any]


def malformed(detail: object) -> Refusal:
    return Refusal(
        "malformed",
        gettext_noop("That message was not understood: %(detail)s"),
        detail=str(detail)[:200],
    )


def replaced(items: tuple[Item, ...], place: int, item: Item) -> tuple[Item, ...]:
    return (*items[:place], item, *items[place + 1 :])
