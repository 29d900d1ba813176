"""Action tiles, and the bag of each level. `R-hop` is the red Hop; `billa` has no colour."""

from dataclasses import dataclass
from typing import Final

from games.engine.refusal import gettext_noop
from games.engine.tiles import COLOURS, JOKER, NUMBER_OF, NUMBER_TILES, Tile, Tiles, value_in_hand

WILD: Final = JOKER
BILLABONG: Final = "billa"
COLOURLESS: Final = (WILD, BILLABONG)

ACTION_NAMES: Final = {
    "hop": gettext_noop("Hop"),
    "rang": gettext_noop("Boomerang"),
    "pouch": gettext_noop("Pouch"),
    "dingo": gettext_noop("Dingo"),
    "billa": gettext_noop("Billabong"),
    "mob": gettext_noop("Mob"),
    "swap": gettext_noop("Outback Swap"),
    "dust": gettext_noop("Dust Storm"),
    "croc": gettext_noop("Croc Snap"),
    "didge": gettext_noop("Didgeridoo"),
}


def action_of(tile: Tile) -> str | None:
    return BILLABONG if tile == BILLABONG else tile.partition("-")[2] or None


def matches(tile: Tile, top: Tile, colour: str) -> bool:
    """Whether `tile` may go on a pile of this colour with this top tile."""
    if tile in COLOURLESS or tile[0] == colour:
        return True
    if tile in NUMBER_OF:
        return NUMBER_OF[tile] == NUMBER_OF.get(top)
    return action_of(tile) == action_of(top)


@dataclass(frozen=True)
class Level:
    key: str
    name: str
    adds: str
    bag: Tiles
    action_value: int
    difficulty: str = ""

    def value_in_hand(self, tile: Tile) -> int:
        return self.action_value if action_of(tile) else value_in_hand(tile)


def _in_each_colour(*actions: str) -> Tiles:
    return tuple(f"{colour}-{action}" for action in actions for colour in COLOURS)


JOEY: Final = Level(
    "joey",
    gettext_noop("Joey"),
    gettext_noop("The gentle start, with Hop, Boomerang and Pouch."),
    (*NUMBER_TILES, *(WILD,) * 4, *_in_each_colour("hop", "rang", "pouch")),
    action_value=20,
    difficulty=gettext_noop("Easy"),
)
WALLABY: Final = Level(
    "wallaby",
    gettext_noop("Wallaby"),
    gettext_noop("Adds Dingo, Mob and Billabong."),
    (*JOEY.bag, *_in_each_colour("dingo", "mob"), *(BILLABONG,) * 4),
    action_value=20,
    difficulty=gettext_noop("Intermediate"),
)
BIG_RED: Final = Level(
    "big-red",
    gettext_noop("Big Red"),
    gettext_noop("Adds Outback Swap, Croc Snap, Dust Storm and Didgeridoo."),
    (*WALLABY.bag, *_in_each_colour("swap", "croc"), "R-dust", "Y-dust", "B-didge", "G-didge"),
    action_value=30,
    difficulty=gettext_noop("Pro"),
)
LEVELS: Final = (JOEY, WALLABY, BIG_RED)
