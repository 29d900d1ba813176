"""Tile Rummy's house rules: what a round holds of them, and how a host is offered them."""

from typing import Final, Literal

from msgspec import Struct

from games.engine.house_rules import HouseRule, Option, Preset
from games.engine.refusal import gettext_noop
from games.engine.tiles import JOKER, JOKER_IN_HAND, NUMBER_OF, Tile


class Rules(Struct, frozen=True):
    """The defaults are the standard game. Stored rounds rely on them."""

    opening: int = 30
    high_one: bool = False
    joker: int = JOKER_IN_HAND
    unopened: int = 0
    scoring: Literal["winner", "plus-minus"] = "winner"

    def value_in_hand(self, tile: Tile) -> int:
        return self.joker if tile == JOKER else NUMBER_OF[tile]


STANDARD: Final = Rules()

HOUSE_RULES: Final = (
    HouseRule(
        "opening",
        (
            Option(30, gettext_noop("30 points")),
            Option(0, gettext_noop("No opening"), gettext_noop("No opening needed")),
            Option(25, gettext_noop("25 points"), gettext_noop("Open with 25")),
            Option(40, gettext_noop("40 points"), gettext_noop("Open with 40")),
            Option(50, gettext_noop("50 points"), gettext_noop("Open with 50")),
        ),
        gettext_noop("Opening"),
        gettext_noop("What your first melds of a round must be worth together."),
    ),
    HouseRule(
        "high_one",
        (
            Option(value=False, label=gettext_noop("Not allowed")),
            Option(
                value=True,
                label=gettext_noop("Allowed"),
                summary=gettext_noop("A 1 may follow a 13"),
            ),
        ),
        gettext_noop("A 1 after 13"),
        gettext_noop("Whether a run may end 12, 13, 1. That 1 counts 1, and nothing follows it."),
    ),
    HouseRule(
        "joker",
        (
            Option(30, gettext_noop("30 points")),
            Option(25, gettext_noop("25 points"), gettext_noop("A joker in hand counts 25")),
            Option(50, gettext_noop("50 points"), gettext_noop("A joker in hand counts 50")),
        ),
        gettext_noop("Joker in hand"),
        gettext_noop("What a joker counts if you still hold it when the round ends."),
    ),
    HouseRule(
        "unopened",
        (
            Option(0, gettext_noop("Just its tiles")),
            Option(
                100,
                gettext_noop("At least 100"),
                gettext_noop("An unopened hand counts at least 100"),
            ),
        ),
        gettext_noop("Unopened hand"),
        gettext_noop("What your hand counts if the round ends before you have opened."),
    ),
    HouseRule(
        "scoring",
        (
            Option("winner", gettext_noop("Only the winner scores")),
            Option("plus-minus", gettext_noop("Plus-minus"), gettext_noop("Plus-minus scoring")),
        ),
        gettext_noop("Scoring"),
        gettext_noop("In plus-minus, the others lose the points that the winner gains."),
    ),
)

PRESETS: Final = (
    Preset(
        "standard",
        gettext_noop("Standard"),
        gettext_noop("Open with 30, and only the winner scores."),
    ),
    Preset(
        "box",
        gettext_noop("Box rules"),
        gettext_noop("Plus-minus scoring: the others lose what the winner gains."),
        {"scoring": "plus-minus"},
    ),
    Preset(
        "club",
        gettext_noop("Club"),
        gettext_noop(
            "3 rounds of plus-minus at 1 minute a turn. "
            "A joker in hand counts 50, and an unopened hand at least 100."
        ),
        {"joker": 50, "unopened": 100, "scoring": "plus-minus"},
        {"turn_seconds": 60, "rounds": 3},
    ),
    Preset(
        "family",
        gettext_noop("Family"),
        gettext_noop("Open with 25, a 1 may follow a 13, and there is no timer."),
        {"opening": 25, "high_one": True},
        {"turn_seconds": None},
    ),
)
