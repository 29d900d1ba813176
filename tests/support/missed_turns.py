"""A short round with something to review."""

from tests.support.matches import Party
from tests.support.positions import table, tiles

DRAW = {"do": "draw"}
COULD_GO_OUT = {
    "hands": [tiles("R3 R7"), tiles("R8 R9 B1")],
    "table": table("R4 R5 R6"),
    "pool": tiles("R2 Y1"),
}


def missed_going_out(party=None, **settings):
    """Ana draws when she could go out; Ben draws when he cannot lay; then Ana goes out."""
    party = party or Party().start(**{"target": None, **settings})
    party.arrange(COULD_GO_OUT)
    party.move(0, DRAW)
    party.move(1, DRAW)
    party.move(0, {"do": "lay", "table": table("R2 R3 R4 R5 R6 R7")})
    return party
