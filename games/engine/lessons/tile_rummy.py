"""Tile Rummy's lessons. Their words name no green or yellow, which a preference can change."""

from typing import Final

from games.engine.lessons.goals import Need, happens, never, plays
from games.engine.lessons.lesson import DRAW, Lesson, Task, Written, lay, melds
from games.engine.refusal import gettext_noop as _

NO_DRAW: Final = Need(
    never("drew"), _("Drawing ends your turn with one tile more. There is something to lay here.")
)
OWN_MELDS: Final = "R10 R11 R12 | R2 B2 G2 Y2 | G4 J G6"


def _position(hands: str, table: str = "", pool: str = "Y1 G12 R5 B11") -> Written:
    return {
        "hands": melds(hands),
        "table": melds(table),
        "pool": pool.split(),
        "opened": [bool(table)] * 2,
        "turn": 0,
    }


ONE_HAND: Final = Lesson(
    "one-hand",
    _("Learn it in one hand"),
    "R10 R11 R12",
    _position(
        "R10 R11 R12 R2 B2 G2 Y2 G4 G6 B4 B5 B13 G9 Y9"
        " | B6 B7 B8 B9 R13 G13 Y13 R1 R4 G7 Y3 Y6 B1 G11",
        pool="Y10 R7 J G1 Y5 R6 B11 Y8 G3 R3",
    ),
    (
        Task(
            _("Open with a run"),
            _(
                "Be first to empty your rack. Your first lay needs 30: tap the red 10, 11 and 12, "
                "then “New meld”, then Confirm."
            ),
            [NO_DRAW, Need(happens("opened"), _("Lay melds that add up to 30 or more."))],
            [lay("R10 R11 R12")],
            _("Three or more in a row, all of one colour, make a run."),
            points_at="R10 R11 R12",
            reply=[DRAW],
        ),
        Task(
            _("Lay a group"),
            _("One number in different colours is a group. Lay your four 2s, and Confirm."),
            [
                NO_DRAW,
                Need(plays("R2 B2 G2 Y2"), _("Three make a group, but all four 2s fit in it.")),
            ],
            [lay("R10 R11 R12 | R2 B2 G2 Y2")],
            _("Once you have opened, a meld may be worth anything."),
            points_at="R2 B2 G2 Y2",
            reply=[DRAW],
        ),
        Task(
            _("Nothing fits"),
            _("When you cannot lay a tile, or would rather wait, take one. Press Draw."),
            [Need(happens("drew"), _("Press Draw this time."))],
            [DRAW],
            _("A joker! Drawing ends your turn, so it waits for the next."),
            reply=[DRAW],
        ),
        Task(
            _("Use the joker"),
            _("A joker stands for any tile. Make a run of your 4, the joker and your 6."),
            [NO_DRAW, Need(plays("J G4 G6"), _("Legal, but let the joker be the missing 5."))],
            [lay(OWN_MELDS)],
            _("The joker is a 5 for as long as it lies there."),
            points_at="G4 J G6",
            reply=[lay(f"{OWN_MELDS} | B6 B7 B8 B9 | R13 G13 Y13")],
        ),
        Task(
            _("Add to any meld"),
            _("Pip’s melds are yours too. Tap a blue tile, then a meld it fits. Add all three."),
            [
                NO_DRAW,
                Need(
                    plays("B4 B5 B13"),
                    _("More fits: the 5 and 4 go before the blue run, and the 13 with the 13s."),
                ),
            ],
            [lay(f"{OWN_MELDS} | B4 B5 B6 B7 B8 B9 | R13 G13 Y13 B13")],
            _("Lay as many tiles as you like in one turn. Two to go!"),
            points_at="B4 B5 B13",
            reply=[DRAW],
        ),
        Task(
            _("Borrow, and go out"),
            _("Your 9s need a third. Tap the blue 9 on the table, then your two, then “New meld”."),
            [NO_DRAW, Need(plays("G9 Y9"), _("Both 9s can go down, with the blue one."))],
            [lay(f"{OWN_MELDS} | B4 B5 B6 B7 B8 | R13 G13 Y13 B13 | B9 G9 Y9")],
            _("An empty rack wins the round, and scores what the others still hold."),
            points_at="G9 Y9",
        ),
    ),
)

SPLIT: Final = Lesson(
    "split-a-run",
    _("Split a run"),
    "B5 B6 B6",
    _position("B6 G10 Y10 Y1 | R1 G3 Y7 B12", "B4 B5 B6 B7 B8 | R7 R8 R9 R10 R11 R12 R13"),
    (
        Task(
            _("Two runs from one"),
            _("A run may become two, if each has three tiles. Put your blue 6 on the blue run."),
            [NO_DRAW, Need(plays("B6"), _("Try the blue 6: it ends one half of the blue run."))],
            [lay("B4 B5 B6 | B6 B7 B8 | R7 R8 R9 R10 R11 R12 R13")],
            _("One 6 ends the first run, and the other starts the second."),
            points_at="B6",
            reply=[DRAW],
        ),
        Task(
            _("Take from the middle"),
            _("Your two 10s need a third. Which run still stands without it?"),
            [NO_DRAW, Need(plays("G10 Y10"), _("Lift the red 10 out, and lay it with your two."))],
            [lay("B4 B5 B6 | B6 B7 B8 | R7 R8 R9 | R11 R12 R13 | R10 G10 Y10")],
            _("A run of seven or more can spare a tile from its middle."),
        ),
    ),
)

BORROW: Final = Lesson(
    "borrow-from-a-group",
    _("Borrow from a group"),
    "R4 B4 G4",
    _position("B5 B6 R9 R10 Y11 G1 | R1 G3 Y7 B12", "R4 B4 G4 Y4 | R11 B11 G11"),
    (
        Task(
            _("Four can spare one"),
            _("A group of four still stands as three. Make a run of the blue 4 and your 5 and 6."),
            [NO_DRAW, Need(plays("B5 B6"), _("Tap the blue 4 on the table, then your 5 and 6."))],
            [lay("R4 G4 Y4 | R11 B11 G11 | B4 B5 B6")],
            _("Whenever you see a group of four, you have four tiles to choose from."),
            points_at="B5 B6",
            reply=[DRAW],
        ),
        Task(
            _("Give one, take one"),
            _("Your red 9 and 10 need the red 11, but its group has only three. Lay them both."),
            [
                NO_DRAW,
                Need(
                    plays("R9 R10"),
                    _("Add your own 11 to the group, and take the red one in the same turn."),
                ),
            ],
            [lay("R4 G4 Y4 | B11 G11 Y11 | B4 B5 B6 | R9 R10 R11")],
            _("Melds need only be whole when you Confirm."),
        ),
    ),
)

FREE_A_JOKER: Final = Lesson(
    "free-a-joker",
    _("Free a joker"),
    "R7 J R9",
    _position("R8 B12 G12 B2 | R1 G3 Y7 B12", "R7 J R9 | B3 G3 Y3"),
    (
        Task(
            _("Free a joker"),
            _("Put your red 8 in the joker’s place, and make a group of the joker and your 12s."),
            [
                NO_DRAW,
                Need(
                    plays("B12 G12"),
                    _("The joker can do more: move it to your 12s, and mend its run with the 8."),
                ),
            ],
            [lay("R7 R8 R9 | B3 G3 Y3 | B12 G12 J")],
            _("A freed joker takes any new job, but must stay on the table."),
            points_at="R8 B12 G12",
        ),
    ),
)

LESSONS: Final = (ONE_HAND, SPLIT, BORROW, FREE_A_JOKER)
