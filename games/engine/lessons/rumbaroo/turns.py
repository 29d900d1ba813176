"""A first hand of Rumbaroo, and a lesson on each thing that a turn can be."""

from typing import Final

from games.engine.lessons.goals import Need, happens, never, plays
from games.engine.lessons.lesson import DRAW, OPPONENT, Lesson, Task, lay
from games.engine.lessons.rumbaroo.notation import discard, position
from games.engine.refusal import gettext_noop as _

CALL: Final = {"do": "call"}
CALLED: Final = Need(
    never("forgot_call"), _("One tile and no call costs 2 tiles. Press “Rumbaroo!” first.")
)
DISCARDS: Final = Need(
    happens("discarded"), _("You hold a tile that matches the pile. Tap it, then Discard.")
)

ONE_HAND: Final = Lesson(
    "one-hand",
    _("Learn it in one hand"),
    "R5 R12 Y-hop",
    position(
        "R12 B2 G7 G8 G9 G10 Y7 Y8 Y9 Y-hop Y11 Y11 | R2 B6 B4 Y13 Y3 R1 G2 G12 R8 B10 G4 R10",
        "R5",
        pool="R3 G6 B13 G1 Y12 G5 Y4 G11 Y2",
        pile_by=None,
    ),
    (
        Task(
            _("Match the colour"),
            _("Be first to have no tiles. The pile is red: tap your red 12, then Discard."),
            [DISCARDS],
            [discard("R12")],
            _("One discard is a whole turn."),
            points_at="R12",
            reply=[discard("R2")],
        ),
        Task(
            _("Match the number"),
            _("You have no more red, but the same number matches too. Discard your 2."),
            [DISCARDS],
            [discard("B2")],
            _("That also turned the pile blue."),
            points_at="B2",
            reply=[discard("B6")],
        ),
        Task(
            _("Lay melds"),
            _("Tap a run’s tiles, then “New meld”. Lay both runs, Confirm, and make Pip draw."),
            [
                Need(happens("laid"), _("Lay this time: it gets rid of seven tiles at once.")),
                Need(
                    plays("G7 G8 G9 G10 Y7 Y8 Y9"),
                    _("Both runs can go down before you Confirm: 7 to 10, and 7 to 9."),
                ),
            ],
            [lay("G7 G8 G9 G10 | Y7 Y8 Y9", target=OPPONENT, hit="draw")],
            _("Runs and groups of three or more go on the table, and earn a free action."),
            points_at="G7 G8 G9 G10 Y7 Y8 Y9",
            reply=[discard("B4")],
        ),
        Task(
            _("Nothing matches"),
            _("Press Draw. If the new tile matches the pile, Discard it straight away."),
            [Need(happens("discarded"), _("You may keep it, but the 13 is of no use to you."))],
            [DRAW, discard("B13")],
            _("Only the tile that you have just drawn may follow a draw."),
            reply=[discard("Y13")],
        ),
        Task(
            _("Play an action tile"),
            _("Your Hop has the pile’s colour. Discard it, and see what it does to Pip."),
            [Need(plays("Y-hop"), _("Play the Hop first, and you get the next turn as well."))],
            [discard("Y-hop")],
            _("Pip misses a turn. Tap any action tile to be told what it does."),
            points_at="Y-hop",
        ),
        Task(
            _("Call “Rumbaroo!”"),
            _("This turn leaves you one tile. Press “Rumbaroo!”, then discard an 11."),
            [DISCARDS, CALLED],
            [CALL, discard("Y11")],
            _("Everyone knows now. Without the call you would have drawn 2."),
            reply=[discard("Y3")],
        ),
        Task(
            _("Go out"),
            _("Discard your last tile."),
            [DISCARDS],
            [discard("Y11")],
            _("You win the round, and score what the others still hold."),
        ),
    ),
)

DISCARD: Final = Lesson(
    "discard",
    _("Discard well"),
    "R7 B7",
    position("R10 R11 B7 G2 Y5 | B3 G9 Y8 R1", "R7", pool="G1 R12 G5 Y4"),
    (
        Task(
            _("Keep what goes together"),
            _("Three of your tiles match the pile. Discard the one that is furthest from a meld."),
            [
                DISCARDS,
                Need(plays("B7"), _("The red 10 and 11 are one tile from a run. Keep them both.")),
            ],
            [discard("B7")],
            _("A tile matches by colour or by number. Lone tiles go first."),
        ),
    ),
)

FREE_ACTION: Final = Lesson(
    "free-action",
    _("Earn a free action"),
    "R4 B4 G4",
    position("R4 B4 G4 Y9 G12 | R8", "R6"),
    (
        Task(
            _("Earn a free action"),
            _("Pip is on one tile. Lay three tiles in one turn, and choose how to slow Pip down."),
            [Need(happens("free_action"), _("Only a lay of three or more earns it. Try your 4s."))],
            [lay("R4 B4 G4", target=OPPONENT, hit="draw")],
            _("An opponent misses a turn or draws 2, as you choose."),
            points_at="R4 B4 G4",
        ),
    ),
)

SWIPE: Final = Lesson(
    "swipe",
    _("Swipe a Wild"),
    "B5 J B7",
    position("B6 R11 G2 Y9 | B3 G9 Y8 R1", "G13", "B5 J B7 | R3 G3 Y3"),
    (
        Task(
            _("Swipe a Wild"),
            _("You hold the tile that the Wild stands for. Press “Swipe”, under its meld."),
            [Need(happens("swiped"), _("Swap your blue 6 for the Wild: press “Swipe”."))],
            [{"do": "swipe", "tile": "B6", "at": [0, 1]}],
            _("A swipe is a whole turn. The Wild now fits any meld, and any pile."),
            points_at="B6",
        ),
    ),
)

THE_CALL: Final = Lesson(
    "call",
    _("Make the call"),
    "B9",
    position("R5 R6 R7 B9 | B3 G9 Y8 R1", "G13"),
    (
        Task(
            _("Make the call"),
            _("Any turn that leaves you one tile needs the call, a lay too. Get down to one."),
            [Need(happens("laid"), _("Your red run can go down.")), CALLED],
            [CALL, lay("R5 R6 R7", target=OPPONENT, hit="skip")],
            _("Call at any point of the turn. A call that was not needed costs nothing."),
        ),
    ),
)

LESSONS: Final = (ONE_HAND, DISCARD, FREE_ACTION, SWIPE, THE_CALL)
