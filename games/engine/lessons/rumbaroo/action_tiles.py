"""A lesson on each action tile, in the level that brings it."""

from collections.abc import Sequence
from typing import Final

from games.engine.lessons.goals import Need, happens, plays
from games.engine.lessons.lesson import DRAW, OPPONENT, Lesson, Task, Written
from games.engine.lessons.rumbaroo.notation import discard, position
from games.engine.refusal import gettext_noop as _
from games.engine.rumbaroo.tiles import ACTION_NAMES, action_of

PIP: Final = "B3 G9 Y8 R1"


def _lesson(
    tile: str,
    start: Written,
    *,
    says: str,
    praise: str,
    answer: Sequence[Written] = (),
    needs: Sequence[Need] = (),
    reply: Sequence[Written] = (),
) -> Lesson:
    action = action_of(tile) or tile
    played = Need(
        plays(tile), _("That is legal, but this turn is for the marked tile. Discard it.")
    )
    title = ACTION_NAMES[action]
    task = Task(title, says, [played, *needs], answer or [discard(tile)], praise, tile, reply)
    return Lesson(action, title, tile, start, [task])


JOEY: Final = (
    _lesson(
        "R-hop",
        position("R-hop R9 B4 G12 | R2", "R6"),
        says=_("Pip’s last tile may well be red. Discard your Hop, and Pip misses a turn."),
        praise=_("An action tile matches by its colour, or on another of its kind."),
    ),
    _lesson(
        "B-rang",
        position("B-rang R9 B4 G12 | R2", "B8"),
        says=_("Pip has just discarded that blue 8. Your Boomerang sends it back."),
        praise=_("Play also turns round. With two players, your opponent misses a turn."),
    ),
    _lesson(
        "R-pouch",
        position(f"R-pouch J B4 G12 | {PIP}", "R6"),
        says=_("Discard your Pouch, then tap your best tile to tuck it away: the Wild."),
        needs=[Need(happens("tucked", tiles=("J",)), _("The Wild is the one worth guarding."))],
        answer=[discard("R-pouch", tuck="J")],
        praise=_("It is still yours to play, and no action tile can take it from you."),
    ),
)

WALLABY: Final = (
    _lesson(
        "R-dingo",
        position(f"R-dingo B9 G9 Y2 | {PIP}", "R12", "R6 R7 R8 R9 | B1 G1 Y1"),
        says=_("A Dingo takes a tile that its meld can spare. Discard it, and take one you need."),
        needs=[Need(happens("stole", tiles=("R9",)), _("The red 9 would give you a group."))],
        answer=[discard("R-dingo", steal=[0, 3])],
        praise=_("Three 9s, ready to lay. A Dingo can take a Wild too."),
    ),
    _lesson(
        "B-mob",
        position(f"B-mob R5 R6 R7 G13 | {PIP}", "B10"),
        says=_("In a Mob everyone passes a tile on. Discard it, then pass any that you can spare."),
        needs=[Need(happens("picked"), _("Pick a tile to pass on."))],
        answer=[discard("B-mob"), {"do": "give", "tile": "G13"}],
        reply=[{"do": "give", "tile": "Y8"}],
        praise=_("Everyone picks in secret, and the tiles all move at once."),
    ),
    _lesson(
        "billa",
        position(f"billa B2 B7 B12 | {PIP}", "R6"),
        says=_("A Billabong goes on anything. Discard it, and name the colour that suits you."),
        needs=[Need(happens("named_colour", colour="B"), _("All your other tiles are blue."))],
        answer=[discard("billa", colour="B")],
        praise=_("A Wild does the same when you discard it."),
    ),
)

BIG_RED: Final = (
    _lesson(
        "R-swap",
        position("R-swap B2 G7 Y12 | J", "R6"),
        says=_(
            "Your tiles are all odd ones, so you have little to lose. Discard the Outback Swap."
        ),
        answer=[discard("R-swap", target=OPPONENT)],
        praise=_("One tile went each way, picked at random. You choose with whom."),
    ),
    _lesson(
        "B-croc",
        position(f"B-croc R9 G4 Y12 | {PIP}", "R-croc", croc=3),
        says=_("Pip’s Croc Snap would make you draw 3. Snap back with your own, of any colour."),
        reply=[DRAW],
        praise=_("Each Croc Snap adds 3, and whoever cannot snap back takes them all."),
    ),
    _lesson(
        "R-dust",
        position("R-dust B2 G7 Y12 | J", "R6"),
        says=_("Pip has saved one good tile for last. Blow it away with your Dust Storm."),
        praise=_("Everyone loses a random tile under the pile, and draws another."),
    ),
    _lesson(
        "B-didge",
        position(f"B-didge R5 Y5 Y12 | {PIP}", "B10", "R5 B5 G5 Y5 | B5 B6 B7"),
        says=_(
            "Discard the Didgeridoo and call a number. Pip sheds one, or draws for having none. "
            "Which is Pip least likely to hold?"
        ),
        needs=[Need(happens("drew"), _("Pip had one, and is rid of it. Count the 5s in sight."))],
        answer=[discard("B-didge", number=5)],
        praise=_("The more of a number you can see, the safer it is to call."),
    ),
)
